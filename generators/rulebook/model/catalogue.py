"""Resolving references, which may be written as ids or names."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from rulebook.model.words import hint, name_key

Names = dict[str, str]
"""An item's slug, or the `name_key` of its name, to its slug."""
MAX_HINTS = 50
"""Each near match is a search of every name, so a file of broken links gets only so many."""


@dataclass
class Catalogue:
    """Every item of one game by kind.

    A name means the writer's own item before anyone else's, so no pack can divert the book's links.
    """

    game_id: str
    kinds: dict[str, Names]
    house: bool = True
    """Whether house content is in."""
    unread: str = ""
    """The `name_key` of text that could not be read. What it may define is not called missing."""
    writer: str = ""
    """The user's pack whose references are being read, or nothing for the book's own."""
    by_writer: dict[tuple[str, str], Names] = field(default_factory=dict)
    whole: "Catalogue | None" = None
    """The same with the secret items, where this one has none."""
    hints: dict[tuple[str, str], str] = field(default_factory=dict)

    def add(self, kind: str, slug: str, name: str, writer: str = "") -> None:
        key = name_key(name)
        for names in (self.kinds[kind], self.by_writer.setdefault((writer, kind), {})):
            names[slug] = slug
            names.setdefault(key, slug)

    def as_read_by(self, writer: str) -> "Catalogue":
        return replace(self, writer=writer)

    def known(self, kind: str, written: str) -> str | None:
        """The slug meant by a slug, a name or a full id, if there is one."""
        bare = written.removeprefix(f"{self.game_id}/").removeprefix(f"{kind}/")
        if self.kinds[kind].get(bare) == bare:
            return bare
        wanted = name_key(bare)
        return self._own(kind).get(wanted) or self.kinds[kind].get(wanted)

    def slug(self, kind: str, written: str) -> str:
        """As `known`, but raises ValueError with a near match."""
        if slug := self.known(kind, written):
            return slug
        wanted = name_key(written.removeprefix(f"{self.game_id}/").removeprefix(f"{kind}/"))
        if self._may_be_unread(wanted):
            return wanted
        if self.whole and self.whole.known(kind, written):
            raise _secret(written)
        advice = self._hint(kind, wanted, self.kinds[kind].values())
        if "," in written and all(self.known(kind, part) for part in written.split(",")):
            advice = f"Put a list in brackets: [{written}]."
        raise self._missing(f"there is no {kind} '{written}'.", advice)

    def id(self, written: str) -> str:
        """The full id meant by `kind/name` or a bare name. Raises ValueError if there is none.

        A bare name that several kinds share means the first of them, in the order of `kinds`.
        """
        kind, _, name = written.removeprefix(f"{self.game_id}/").partition("/")
        if name and kind in self.kinds:
            return f"{self.game_id}/{kind}/{self.slug(kind, name)}"
        wanted = name_key(written)
        for names_of in (self._own, self.kinds.__getitem__):
            for form in (wanted, wanted.removesuffix("s")):
                for kind in self.kinds:
                    if slug := names_of(kind).get(form):
                        return f"{self.game_id}/{kind}/{slug}"
        if self._may_be_unread(wanted.removesuffix("s")) or self._may_be_unread(wanted):
            return wanted
        if self.whole and any(self.whole.known(kind, wanted) for kind in self.kinds):
            raise _secret(written)
        everything = (slug for names in self.kinds.values() for slug in names.values())
        advice = self._hint("", wanted, everything) or "For plain brackets, write '[ ['."
        raise self._missing(f"nothing is called '{written}'.", advice)

    def _hint(self, kind: str, wanted: str, slugs: Iterable[str]) -> str:
        if (kind, wanted) not in self.hints and len(self.hints) < MAX_HINTS:
            self.hints[kind, wanted] = hint(wanted, slugs)
        return self.hints.get((kind, wanted), "")

    def _own(self, kind: str) -> Names:
        return self.by_writer.get((self.writer, kind), {})

    def _may_be_unread(self, wanted: str) -> bool:
        return bool(wanted) and f"-{wanted}-" in self.unread

    def _missing(self, cause: str, advice: str) -> ValueError:
        aside = "House content is left out." if self.writer and not self.house else ""
        return ValueError(" ".join(filter(None, (cause, aside, advice))))


def _secret(written: str) -> ValueError:
    return ValueError(f"'{written}' is secret, so only an adventure or a secret item may name it.")
