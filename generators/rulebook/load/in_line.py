"""Items that are written out inside the item that has them."""

from dataclasses import replace

from rulebook.load.tree import Node
from rulebook.model.item import Item
from rulebook.model.words import key_name, slugify


def lifted(owner: Node, slug: str, model: type[Item]) -> tuple[Node, list[tuple[str, Node]]]:
    """The owner with an id in the place of each such item, and those items by collection."""
    if not model.in_line or not isinstance(owner.value, dict):
        return owner, []
    keys, found = dict(owner.value), []
    for key, node in owner.value.items():
        kind = model.in_line.get(model.spellings.get(key_name(key), key_name(key)))
        if kind is None or not isinstance(node.value, list | dict):
            continue
        entries = list(node.value) if isinstance(node.value, list) else [node]
        for at, entry in enumerate(entries):
            if isinstance(entry.value, dict) and entry.text("name"):
                # Many monsters have a Bite, so its id starts with its owner's.
                own = f"{slug[:40]}-{slugify(entry.text('name'))[:39] or at + 1}".rstrip("-")
                implied = {"id": own, "secret": owner.text("secret"), **kind.implies}
                more = {
                    name: replace(entry, value=value)
                    for name, value in implied.items()
                    if value and not entry.child(name)
                }
                found.append((kind.collection, whole := replace(entry, value=entry.value | more)))
                entries[at] = replace(entry, value=whole.text("id"))
        keys[key] = replace(node, value=entries)
    return replace(owner, value=keys), found
