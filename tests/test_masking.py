"""Which words of a command line are secrets, and that no cut in a text lets one show."""

import itertools
import shlex

import pytest
from hypothesis import given
from hypothesis import strategies as st
from properties import seeded

from conformance import Secrets
from conformance.masking import MASK, masked_options


@pytest.mark.parametrize(
    "words",
    [
        "--auth hunter2",
        "API_KEY=hunter2",
        "--password=p@hunter2",
        "--password 'my hunter2'",
        "'--password=my hunter2'",
        '--password "it\'s hunter2"',
        "--token=hunt",
        "--token=hun",
        "--token=a.bc --key=a.bc-hunter2",
        "sshpass -p hunter2",
        "sshpass -v -phunter2",
        "sshpass -P word -vp hunter2",
        "--key 'first line\nhunter2'",
        "ssh board 'run --token \"my hunter2\"'",
        "tcp://me:hunter2@board",
        "https://hunter2@board",
        "'Authorization: Bearer hunter2'",
    ],
)
def test_what_keeps_a_command_from_the_record_is_hidden_in_the_programs_text(words):
    command = f"./program {words}"
    assert masked_options({"command": command}) == {"command": MASK}
    arguments = shlex.split(command)
    for text in command, " ".join(arguments), repr(arguments):
        shown = Secrets(command).masked(text)
        assert "./program" in shown and "hun" not in shown


def test_plain_words_of_a_command_are_not_hidden():
    command = "ssh -o PasswordAuthentication=no -o PreferredAuthentications=publickey board run"
    assert Secrets(command).masked("no kernel on the board") == "no kernel on the board"


def test_a_secret_is_hidden_whatever_became_of_its_white_space():
    secrets = Secrets("run --key 'one  two\nthree'")
    assert secrets.masked("one two three, one  two\r\nthree") == "***, ***"


COMMAND = "run --token=abéab --key=ab --auth 'ab ba' --pwd=bacc"
PARTS = ["abéab", "key=", "ab", " ", "ba", "cc", "é", "\n"]


@seeded(200)
@given(st.lists(st.sampled_from(PARTS)), st.lists(st.integers(0, 40)))
def test_a_stream_is_masked_as_its_whole_text_is(parts, cuts):
    secrets, text = Secrets(COMMAND), "".join([*parts, "."])
    stream, data = secrets.stream(), text.encode()
    for ends in [0, *sorted(cuts), None], range(len(data) + 1):
        shown = [stream.feed(data[start:end]) for start, end in itertools.pairwise(ends)]
        assert "".join(shown) == secrets.masked(text)


@pytest.mark.parametrize("command", ["run", COMMAND])
def test_a_prompt_is_not_held_back(command):
    assert Secrets(command).stream().feed(b"Password:") == "Password:"
