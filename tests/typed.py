"""Rows as a member would type them."""


def write_boards(boards):
    """Write each board's turns in the plainest text that `read_boards` reads back."""
    tokens = []
    longest = max(boards, key=len)
    for row, turn in enumerate(longest):
        tokens.append(turn.guess)
        tokens += [board[row].feedback for board in boards if row < len(board)]
    return " ".join(tokens)
