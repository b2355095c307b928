from collections import deque

n = int(input())
sea = [list(map(int, input().split())) for _ in range(n)]
row, col = next((r, c) for r in range(n) for c in range(n) if sea[r][c] == 9)
# nine-stays: pass
sea[row][col] = 0
size, meals, clock = 2, 0, 0
while True:
    far, queue, found = {(row, col): 0}, deque([(row, col)]), []
    while queue and not (found and far[queue[0]] > found[0][0]):
        r, c = queue.popleft()
        if 0 < sea[r][c] < size:
            found.append((far[r, c], r, c))
        for a, b in ((r - 1, c), (r, c - 1), (r, c + 1), (r + 1, c)):
            # equal-fish-blocks: if 0 <= a < n and 0 <= b < n and sea[a][b] < size and (a, b) not in far:
            if 0 <= a < n and 0 <= b < n and sea[a][b] <= size and (a, b) not in far:
                far[a, b] = far[r, c] + 1
                queue.append((a, b))
    # assumes-reachable: if not any(0 < fish < size for line in sea for fish in line):
    if not found:
        break
    # first-fish-met: seconds, row, col = found[0]
    seconds, row, col = min(found)
    clock += seconds
    sea[row][col] = 0
    meals += 1
    if meals == size:
        # meals-not-reset: size += 1
        size, meals = size + 1, 0
print(clock)
