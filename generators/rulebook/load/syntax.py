"""Slips in YAML syntax: those that we repair, and advice on the rest."""

import json
import re

import yaml

_QUOTE = 'Put the whole text in double quotes, like name: "Warning: eels".'
_QUOTE_ALL = "Put the whole text in double quotes."
# `Room #4` starts a comment, and `[$1,000]` is a list of two.
_CUT = re.compile(r"(?<! ) +#[0-9]+|(?<=[0-9]),[0-9]{3}\b")
_ADVICE = {
    "mapping values are not allowed": f"a colon here starts a new key. {_QUOTE} "
    "If it is meant as a key, line it up with the others.",
    "cannot start any token": f"text cannot start with this character. {_QUOTE}",
    "alphabetic or numeric": f"text cannot start with * or &. {_QUOTE}",
    "expected ':'": "this line needs a colon after its key, or more indent to continue the text.",
    "end of stream": "a quote or bracket opened here is never closed.",
    "expected ',' or": "a bracket opened here is never closed, or holds text that needs quotes.",
    "unknown escape": "a backslash in double quotes starts an escape. Use single quotes.",
}


def repair(text: str) -> str:
    """Lines and columns stay where they were."""
    # Pasted text arrives with no-break spaces, and with the fence that it had in a chat.
    if "\xa0" in text:
        text = re.sub(r"(?m)^[ \xa0-]+|:\xa0+", lambda gap: gap[0].replace("\xa0", " "), text)
    if "```" in text:
        text = re.sub(r"(?m)^```\w* *$", "", text)
    # JSON may escape an emoji as two halves, which YAML refuses.
    halves = r"\\u(?<!\\\\u)(?i:d[89ab][\da-f]{2})\\u(?i:d[c-f][\da-f]{2})"
    return re.sub(halves, lambda pair: json.loads(f'"{pair[0]}"'), text)


def explain(error: yaml.MarkedYAMLError, text: str) -> tuple[str, int, int]:
    """The message, line and column to report."""
    cause, mark = error.problem or "", error.problem_mark
    if mark is None:
        return f"this is not valid YAML: {cause}.", 1, 1
    line = [*text.split("\n"), ""][mark.line]
    if "\t" in line[: len(line) - len(line.lstrip())]:
        return "this line is indented with a tab. Use spaces.", mark.line + 1, line.index("\t") + 1
    if re.search(r"[:-] +\[\[", line[: mark.column]):
        return (
            "text that starts with a [[link]] needs double quotes.",
            mark.line + 1,
            mark.column + 1,
        )
    advice = next((advice for sign, advice in _ADVICE.items() if sign in cause), None)
    if advice is None:
        advice = (
            f"this is not valid YAML ({cause}). Line it up with its neighbours, "
            "and if text starts with a quote or bracket, put all of it in quotes."
        )
    elif "opened here" in advice or "needs a colon" in advice:
        mark = error.context_mark or mark
    return advice, mark.line + 1, mark.column + 1


def cuts(text: str) -> dict[tuple[int, int], str]:
    """Where YAML would quietly cut unquoted text short, by line and column from 0, and why."""
    if not _CUT.search(text):
        return {}
    return {
        (number, cut.start()): f"YAML ends the text at '{cut[0].strip()}'. {_QUOTE_ALL}"
        for number, line in enumerate(text.split("\n"))
        for cut in _CUT.finditer(line)
    }
