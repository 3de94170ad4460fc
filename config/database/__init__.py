"""How connections to the database are kept, and how long they wait for a lock."""
