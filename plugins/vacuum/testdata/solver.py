n, m = map(int, input().split())
r, c, d = map(int, input().split())
room = [list(map(int, input().split())) for _ in range(n)]
# east-for-west: DR, DC = [-1, 0, 1, 0], [0, -1, 0, 1]
DR, DC = [-1, 0, 1, 0], [0, 1, 0, -1]
cleaned = 0
while True:
    if room[r][c] == 0:
        # clean-is-wall: room[r][c] = 1
        room[r][c] = 2
        cleaned += 1
    # unlisted-stops-at-2000: if cleaned < 2000 and any(room[r + DR[k]][c + DC[k]] == 0 for k in range(4)):
    # reverses-through-walls: if any(0 <= r + DR[k] < n and 0 <= c + DC[k] < m and room[r + DR[k]][c + DC[k]] == 0 for k in range(4)):
    if any(room[r + DR[k]][c + DC[k]] == 0 for k in range(4)):
        # turns-clockwise: d = (d + 1) % 4
        d = (d + 3) % 4
        # reverses-through-walls: if 0 <= r + DR[d] < n and 0 <= c + DC[d] < m and room[r + DR[d]][c + DC[d]] == 0:
        if room[r + DR[d]][c + DC[d]] == 0:
            r, c = r + DR[d], c + DC[d]
    else:
        # reverses-by-fixed-offset: r -= 1
        r, c = r - DR[d], c - DC[d]
        # reverses-through-walls: if not (0 <= r < n and 0 <= c < m):
        if room[r][c] == 1:
            break
print(cleaned)
