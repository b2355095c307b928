"""A solution to the snake puzzle that passes its examples, and is wrong.

`puzzlebox hunt snake snake_wrong.py` finds out why.
"""


def ints() -> list[int]:
    return [int(word) for word in input().split()]


def play(board: list[list[bool]], turns: dict[str, str]) -> int:
    snake = [complex(0, 0)]  # the column, and the row
    way, second = complex(1, 0), 1
    while True:
        head = snake[0] + way
        row, col = int(head.imag), int(head.real)
        if not (0 <= row < len(board) and 0 <= col < len(board)) or head in snake:
            return second
        snake.insert(0, head)
        if not board[row][col]:
            snake.pop()
        way *= {"D": 1j, "L": -1j, "": 1}[turns.get(str(second), "")]
        second += 1


def main() -> None:
    [n] = ints()
    board = [[False] * n for _ in range(n)]
    for _ in range(ints()[0]):
        row, col = ints()
        board[row - 1][col - 1] = True
    print(play(board, dict(input().split() for _ in range(ints()[0]))))


main()
