# Each sticker is a place and the way it faces; x is right, y up and z to the front.
AXES = {"U": (1, 1), "D": (1, -1), "F": (2, 1), "B": (2, -1), "L": (0, -1), "R": (0, 1)}
STICKERS = [
    (place, tuple(sign * (i == axis) for i in range(3)))
    for axis, sign in AXES.values()
    for place in [(x, y, z) for z in (-1, 0, 1) for y in (-1, 0, 1) for x in (-1, 0, 1)]
    if place[axis] == sign
]


def spun(v, axis, way):
    a, b, v = (axis + 1) % 3, (axis + 2) % 3, list(v)
    v[a], v[b] = way * v[b], -way * v[a]
    return tuple(v)


def sources(face, way):
    axis, sign = AXES[face]
    # wrong-side: way *= 1 if face in "DB" else sign
    way *= sign
    # face-does-not-spin: moves = [place[axis] == sign and not facing[axis] for place, facing in STICKERS]
    moves = [place[axis] == sign for place, _ in STICKERS]
    return [STICKERS.index((spun(p, axis, -way), spun(f, axis, -way))) if moves[i] else i for i, (p, f) in enumerate(STICKERS)]


TURNS = {face + sign: sources(face, way) for face in AXES for sign, way in (("+", 1), ("-", -1))}
cube = solved = [colour for colour in "wyrogb" for _ in range(9)]
# unlisted-at-most-99-cases: for _ in range(min(int(input()), 99)):
for _ in range(int(input())):
    input()
    # not-reset: pass
    cube = solved
    # unlisted-line-cut-at-2048: turns = input()[:2048].split()
    turns = input().split()
    last = None
    for turn in turns:
        # unlisted-undo-skipped: cube = cube if last == turn[0] + "-" == "B-" != turn else [cube[i] for i in TURNS[turn]]
        cube = [cube[i] for i in TURNS[turn]]
        last = turn
    for row in range(3):
        print("".join(cube[3 * row : 3 * row + 3]))
