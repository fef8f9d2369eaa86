"""Slips in typing YAML: the likely cause of a syntax error, and text that a # cuts short."""

import re
from pathlib import Path

import yaml

_ON_THE_LINE = {
    "\t": "Indent with spaces, not tabs.",
    "^```": "Remove the ``` lines that came with the copied text.",
    "[“”‘]": "This line has curly quotes. Type plain ones.",
    "^ *[–—•]": "Start each entry of a list with a plain hyphen.",
    "^[^#]*: [*@`%]": "Put quotes round text that starts with a sign.",
}
_FURTHER_UP = {
    r" *-[^\W\d]| *-\{": "Put a space after the hyphen.",
    r"\w+(:[^\s]|：| *=)": "Write it as key: value, with a space after the colon.",
    r"[^#]*[\[{][^#\]}]* #\w.*[\]}]": "Put quotes round text that has a # in it, or the rest of the line is a comment.",
}
"""The parser reads on past these, and stumbles later."""
_NUMBERED = re.compile(r" #(?:[\w-]*\d|[A-Z]\b|[IVX]+\b)| # \d+\s*$")
"""As in `Hull #7`, `Wing #B` or `Hull # 7`. A remark in words, or one that is set further off, is a comment."""


def cut_at_a_hash(text: str, after: str) -> str:
    """What to say if the comment after some unquoted text looks like the rest of that text."""
    if not _NUMBERED.match(after):
        return ""
    whole = f"{text[-60:]}{after[:60]}".strip()
    return (
        f"a # starts a comment, so '{after[:60].strip()}' would be lost. "
        f'Put the text in quotes, as "{whole}", or put two spaces before a comment.'
    )


def syntax_problem(error: yaml.MarkedYAMLError, text: str, path: Path) -> str:
    number = error.problem_mark.line + 1 if error.problem_mark else 1
    lines = text.splitlines()[:number]
    here = "".join(lines[number - 1 :])
    for slip, advice in _ON_THE_LINE.items():
        if re.search(slip, here):
            return f"{path}:{number}: not valid YAML: {error.problem}. {advice}"
    for earlier, line in list(enumerate(lines, 1))[-3:]:
        for slip, advice in _FURTHER_UP.items():
            if re.match(slip, line):
                return f"{path}:{earlier}: not valid YAML. {advice}"
    if error.context_mark and error.context_mark.line + 1 != number:
        advice = f"Check brackets, quotes and indentation from line {error.context_mark.line + 1} on."
    else:
        advice = "Check the indentation, and put quotes round text that holds a colon or a bracket."
    return f"{path}:{number}: not valid YAML: {error.problem}. {advice}"
