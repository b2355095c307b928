import sys

start = "".join(sys.stdin.read().split())
GOAL = "123456780"


def moves(board):
    gap = board.index("0")
    for tile in (gap - 3, gap + 3, gap - 1, gap + 1):
        # gap-wraps: if 0 <= tile < 9:
        # leading-zero-lost: if gap and 0 < tile < 9 and (tile // 3 == gap // 3 or tile % 3 == gap % 3):
        if 0 <= tile < 9 and (tile // 3 == gap // 3 or tile % 3 == gap % 3):
            yield board.translate({48: board[tile], ord(board[tile]): "0"})


def solve():
    # The search runs from both ends, and always widens the smaller.
    near, far, seen, depth = {start}, {GOAL}, {start, GOAL}, 0
    tiles = start.replace("0", "")
    if sum(a > b for i, a in enumerate(tiles) for b in tiles[i:]) % 2:
        return -1
    # solved-is-not-zero: if False:
    if start == GOAL:
        return 0
    # unlisted-depth-limit-30: while near and depth < 30:
    while near:
        depth += 1
        near = {after for board in near for after in moves(board)}
        if near & far:
            return depth
        near -= seen
        seen |= near
        near, far = sorted([near, far], key=len)
    return -1


print(solve())
