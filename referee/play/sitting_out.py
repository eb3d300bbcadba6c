"""Who sits out when the players take turns, as they do with the option `hands_each`."""


def with_dealer(dealer: int, chairs: int, seats: int) -> tuple[int, ...]:
    """The chairs that sit out: the dealer's, and any others spaced evenly round the table."""
    spare = chairs - seats
    return tuple([(dealer + nth * chairs // spare) % chairs for nth in range(spare)])
