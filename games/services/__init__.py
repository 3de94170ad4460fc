"""What happens. Every write goes through here."""
