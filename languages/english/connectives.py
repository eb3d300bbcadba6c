"""Phrases that join sentences, give a message's position, and name values such as suits."""

from languages.wording import By, When, Wording, by_word

WORDING = Wording(
    labels={f"rank.{letter}": letter for letter in "JQKA"},  # as printed on a card
    phrases={
        "two_sentences": "{sentence} {next_sentence}",
        "two_items": "{item}, {next_item}",
        "quoted": '"{text}"',
        "labelled": "{label}: {value}",
        "span": "{least} to {most}",
        "list": "a list",
        "object": "an object",
        "placed": When(  # puts a finding's position before its message
            "hand",
            When(
                "trick",
                "Hand {hand}, trick {trick}: {text}",
                When("turn", "Hand {hand}, turn {turn}: {text}", "Hand {hand}: {text}"),
            ),
            When("totals", "Final totals: {text}", "{text}"),
        ),
        "in_doubt": "{question} As it is written: {text}",
        "summed_up": (  # a refusal's first error, and how many more there are
            When("place", "{place}: {text}", When("line", "Line {line}: {text}", "{text}")),
            By("more", {0: ""}, "(+{more} more)"),
        ),
        "suit": By("suit", {0: "spades", 1: "hearts", 2: "diamonds", 3: "clubs"}),
        "lead": by_word(
            "lead",
            spade="spades",
            heart="hearts",
            diamond="diamonds",
            club="clubs",
            trump="trumps",
            undeclared="the Speculation",
        ),
        # Library and system errors come in English. Listing the usual ones gets them translated.
        "cause": By(
            "cause",
            {
                cause: cause
                for cause in (
                    "No such file or directory",
                    "Permission denied",
                    "unexpected character",
                    "unexpected end of data",
                    "unexpected content after document",
                    "trailing comma is not allowed",
                )
            },
            "{cause}",
        ),
    },
)
