"""Triggers that refuse to rewrite history. Only a move's `undone` mark may change.

SQLite drops a table's triggers when a migration rebuilds it, so such a migration must make them again.
"""

from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

FIXED_COLUMNS = {
    "games_move": 'id, game_id, number, seat, decision, type, card, choice, "by", at, reversible, "cursor", deadline',
    "games_eventbatch": 'game_id, "first", "last", events',
}
MESSAGE = "The history of a game is append-only."


def add_triggers(apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
    if editor.connection.vendor == "postgresql":
        editor.execute(
            "CREATE FUNCTION games_refuse_rewrite() RETURNS trigger LANGUAGE plpgsql AS "
            f"$$ BEGIN RAISE integrity_constraint_violation USING MESSAGE = '{MESSAGE}'; END $$"
        )
        action = "EXECUTE FUNCTION games_refuse_rewrite()"
    else:
        action = f"BEGIN SELECT RAISE(ABORT, '{MESSAGE}'); END"
    for table, columns in FIXED_COLUMNS.items():
        editor.execute(f"CREATE TRIGGER {table}_fixed BEFORE UPDATE OF {columns} ON {table} FOR EACH ROW {action}")


def drop_triggers(apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
    if editor.connection.vendor == "postgresql":
        editor.execute("DROP FUNCTION games_refuse_rewrite() CASCADE")
    else:
        for table in FIXED_COLUMNS:
            editor.execute(f"DROP TRIGGER {table}_fixed")


class Migration(migrations.Migration):
    dependencies = [("games", "0001_initial")]
    operations = [migrations.RunPython(add_triggers, drop_triggers)]
