from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0003_rematches_pauses_and_limits"),
    ]

    operations = [
        migrations.AddField(
            model_name="game",
            name="revision",
            field=models.PositiveSmallIntegerField(default=1, help_text="Of the rules under which it was made."),
        ),
    ]
