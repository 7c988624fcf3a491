"""A generator's adventure. It is read like any other, but its blanks are left as they are."""

from dataclasses import replace
from typing import Annotated, Any

from pydantic import AfterValidator, ValidationInfo

from rulebook.model.base import scope_of
from rulebook.model.fields import KEEP_LINKS


def _tidy(written: dict[str, Any], info: ValidationInfo) -> dict[str, Any]:
    """Without shorthands, so that the browser has only to fill it in."""
    from rulebook.model.book import game_model  # every game's model holds generators

    if (scope := scope_of(info)) is None:
        return written
    model = game_model(scope.catalogue.game_id).collections()["adventures"]
    read = model.model_validate(written, context=replace(scope, keep_unknown=True))
    return read.model_dump(mode="json", exclude_defaults=True, context=KEEP_LINKS)


Outline = Annotated[dict[str, Any], AfterValidator(_tidy)] | None
