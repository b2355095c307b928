rows, cols, seconds = map(int, input().split())
room = [list(map(int, input().split())) for _ in range(rows)]
top = [line[0] for line in room].index(-1)


def loop(near, far):
    way = 1 if far > near else -1
    cells = [(near, c) for c in range(1, cols)]
    cells += [(r, cols - 1) for r in range(near + way, far, way)]
    cells += [(far, c) for c in range(cols - 1, -1, -1)]
    return cells + [(r, 0) for r in range(far - way, near, -way)]


# lower-wind-reversed: loops = [loop(top, 0), loop(top + 1, rows - 1)[::-1]]
loops = [loop(top, 0), loop(top + 1, rows - 1)]
for _ in range(seconds):
    # spreads-in-place: before = room
    before = [line[:] for line in room]
    for r in range(rows):
        for c in range(cols):
            share = before[r][c] // 5
            if share > 0:
                for a, b in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                    if 0 <= a < rows and 0 <= b < cols and room[a][b] >= 0:
                        room[a][b] += share
                        room[r][c] -= share
    for cells in loops:
        amounts = [room[r][c] for r, c in cells]
        # dust-survives: amounts.insert(0, amounts[-1])
        # wind-stops-short: amounts.insert(0, amounts[0] if cells is loops[0] else 0)
        amounts.insert(0, 0)
        for (r, c), amount in zip(cells, amounts):
            room[r][c] = amount
# counts-the-purifier: print(sum(map(sum, room)))
print(sum(map(sum, room)) + 2)
