import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0005_when_games_ended"),
    ]

    operations = [
        migrations.AlterField(
            model_name="delivery",
            name="due_at",
            field=models.DateTimeField(
                blank=True, help_text="When the sweep is next to queue a task for it.", null=True
            ),
        ),
        migrations.AlterField(
            model_name="game",
            name="due_at",
            field=models.DateTimeField(
                blank=True, help_text="When the sweep is next to queue a task for it.", null=True
            ),
        ),
        migrations.AlterField(
            model_name="game",
            name="extended",
            field=models.BooleanField(default=False, help_text="Whether a changed deadline still needs an event."),
        ),
        migrations.AlterField(
            model_name="game",
            name="revision",
            field=models.PositiveSmallIntegerField(default=1, help_text="The version of the rules it began under."),
        ),
        migrations.AlterField(
            model_name="letter",
            name="due_at",
            field=models.DateTimeField(
                blank=True, help_text="When the sweep is next to queue a task for it.", null=True
            ),
        ),
        migrations.AlterField(
            model_name="move",
            name="deadline",
            field=models.DateTimeField(blank=True, help_text="The seat's deadline when it was made.", null=True),
        ),
        migrations.AlterField(
            model_name="webhook",
            name="busy_until",
            field=models.DateTimeField(
                default=django.utils.timezone.now, help_text="Until then, only one worker may post."
            ),
        ),
    ]
