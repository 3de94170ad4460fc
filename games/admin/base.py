"""What the admin's pages share."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from django.contrib import admin
from django.db.models import Model, QuerySet
from django.http import HttpRequest

from games.services import stats

Row = TypeVar("Row", bound=Model)

# The filters that links between the admin's pages use.
LINKED_LOOKUPS = ("game__id", "tournament__id", "webhook__id", "participants__player")


def may_view(request: HttpRequest, model: type[Model]) -> bool:
    return admin.site.is_registered(model) and admin.site.get_model_admin(model).has_view_permission(request)


class ReadOnly(admin.ModelAdmin[Row]):
    """Pages that show rows and edit none. Whoever may view their `parent` may view them too."""

    parent: type[Model] | None = None

    def has_view_permission(self, request: HttpRequest, obj: Row | None = None) -> bool:
        return super().has_view_permission(request, obj) or (self.parent is not None and may_view(request, self.parent))

    def has_add_permission(self, request: HttpRequest, obj: object = None) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: object = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: object = None) -> bool:
        return False

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        # By default any column can be filtered on through the URL, so that secrets could be guessed a bit at a time.
        filters = [getattr(entry, "parameter_name", entry) for entry in getattr(self, "list_filter", ())]
        allowed = {*LINKED_LOOKUPS, *filters}
        without_operator = lookup.rpartition("__")[0]
        return lookup in allowed or without_operator in allowed

    def get_fieldsets(self, request: HttpRequest, obj: Row | None = None) -> Any:
        """Show a related row as plain text if this admin may not open it. Django would always make it a link."""
        related: dict[object, Any] = {
            field.name: field.related_model for field in self.opts.fields if field.is_relation
        }
        as_text = {name: _as_text(str(name)) for name, model in related.items() if not may_view(request, model)}
        return [
            (title, options | {"fields": [as_text.get(field, field) for field in options["fields"]]})
            for title, options in super().get_fieldsets(request, obj)
        ]


def _as_text(field: str) -> Callable[[Model], object]:
    def show(row: Model) -> object:
        return getattr(row, field) or "-"

    show.__name__ = f"{field}_"
    return admin.display(show, description=field.replace("_", " "))


def _work_filter(
    state: str, select: Callable[[str], QuerySet[Any]], kinds: Sequence[str]
) -> type[admin.SimpleListFilter]:
    class Work(admin.SimpleListFilter):
        title, parameter_name = f"{state} work", state

        def lookups(self, request: HttpRequest, model_admin: object) -> list[tuple[str, str]]:
            return [(kind, kind.capitalize()) for kind in kinds]

        def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
            kind = self.value() or ""
            return queryset.filter(pk__in=select(kind)) if kind in kinds else queryset

    return Work


def work_filters(*kinds: str) -> list[Any]:
    return [_work_filter("overdue", stats.overdue, kinds), _work_filter("failing", stats.failing, kinds)]
