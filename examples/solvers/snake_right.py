"""A right solution to the snake puzzle."""

from collections import deque


def main() -> None:
    n = int(input())
    apples = {tuple(map(int, input().split())) for _ in range(int(input()))}
    turns = {int(x): c for x, c in (input().split() for _ in range(int(input())))}

    body = deque([(1, 1)])
    down, right, second = 0, 1, 0
    while True:
        second += 1
        head = (body[-1][0] + down, body[-1][1] + right)
        if min(head) < 1 or max(head) > n or head in body:
            break
        body.append(head)
        if head in apples:
            apples.remove(head)
        else:
            body.popleft()
        if second in turns:
            down, right = (right, -down) if turns[second] == "D" else (-right, down)
    print(second)


main()
