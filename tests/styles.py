"""These are correct solvers in the styles that students write. «» marks each second call."""

import re
from textwrap import dedent

_STYLES = {
    "plain": """
        def hanoi(n, a, b, c):
            if n == 1:
                print(a, "->", c)
                return
            hanoi(n - 1, a, c, b)
            print(a, "->", c)
            hanoi(n - 1, «b, a», c)
        hanoi(3, "A", "B", "C")
    """,
    "count last, target second": """
        def f(x, y, z, k):
            if k > 0:
                f(x, z, y, k - 1)
                print(f"Move disk {k} from {x} to {y}")
                f(«z, y», x, k - 1)
        f("A", "C", "B", int(input("How many? ")))
        input("Press Enter")
        exit()
    """,
    "keywords and defaults": """
        def go(n, start="left", via="middle", end="right"):
            if not n:
                return
            go(n - 1, start=start, via=end, end=via)
            print(start, "to", end)
            go(n - 1, «via, start», end=end)
    """,
    "a method with a dictionary of stacks": """
        class Game:
            def __init__(self, n):
                self.pegs = {"A": list(range(n, 0, -1)), "B": [], "C": []}
                self.names = ["A", "B", "C"]
            def move(self, a, b):
                self.pegs[b].append(self.pegs[a].pop())
                print(self.pegs)
            def solve(self, n, a, b, c):
                if n:
                    self.solve(n - 1, a, c, b)
                    self.move(a, c)
                    self.solve(n - 1, «b, a», c)
        game = Game(3)
        game.solve(3, "A", "B", "C")
        assert game.pegs["C"] == [3, 2, 1]
    """,
    "objects for pegs": """
        class Stack:
            def __init__(self):
                self.items = []
            def push(self, x):
                self.items.append(x)
            def pop(self):
                return self.items.pop()
        def hanoi(n, a, b, c):
            if n > 0:
                hanoi(n - 1, a, c, b)
                c.push(a.pop())
                hanoi(n - 1, «b, a», c)
        def main():
            first, second, third = Stack(), Stack(), Stack()
            for disk in (4, 3, 2, 1):
                first.push(disk)
            hanoi(4, first, second, third)
        main()
    """,
    "named stacks in tuples": """
        def hanoi(n, source, helper, target):
            print("hanoi(", n, source, helper, target, " called")
            if n > 0:
                hanoi(n - 1, source, target, helper)
                if source[0]:
                    disk = source[0].pop()
                    print("moving", disk, "from", source[1], "to", target[1])
                    target[0].append(disk)
                hanoi(n - 1, «helper, source», target)
        source = ([4, 3, 2, 1], "source")
        target = ([], "target")
        helper = ([], "helper")
        hanoi(len(source[0]), source, helper, target)
    """,
    "nested, with a list of moves": """
        def solve(n):
            moves = []
            def go(k, a, b, c):
                if k:
                    go(k - 1, a, c, b)
                    moves.append([a, c])
                    go(k - 1, «b, a», c)
            go(n, 1, 2, 3)
            return moves
    """,
    "an accumulator made on the way": """
        def hanoi(n, a, b, c, moves=None):
            if moves is None:
                moves = []
            if n:
                hanoi(n - 1, a, c, b, moves)
                moves.append(f"disk {n}: {a} -> {c}")
                hanoi(n - 1, «b, a», c, moves)
            return moves
        print(len(hanoi(5, "A", "B", "C")), "moves")
    """,
    "a generator": """
        def hanoi(n, a, b, c):
            if n:
                yield from hanoi(n - 1, a, c, b)
                yield n, a, c
                yield from hanoi(n - 1, «b, a», c)
        for move in hanoi(3, "X", "Y", "Z"):
            print(*move)
    """,
    "one expression": """
        def h(n, a, b, c):
            return [] if n == 0 else h(n - 1, a, c, b) + [(a, c)] + h(n - 1, «b, a», c)
        print(h(3, 0, 1, 2))
    """,
    "a text that is returned": """
        def h(n, a, b, c):
            if n == 0:
                return ""
            return h(n - 1, a, c, b) + f"{a} -> {c}\\n" + h(n - 1, «b, a», c)
        print(h(3, "A", "B", "C"))
    """,
    "Spanish, with numbered pegs": """
        def torres(n, origen, auxiliar, destino):
            if n > 0:
                torres(n - 1, origen, destino, auxiliar)
                print("Lleva el disco", n, "de la torre", origen, "a la torre", destino)
                torres(n - 1, «auxiliar, origen», destino)
        torres(3, 1, 2, 3)
    """,
    "German, and colours": """
        def turm(n, von, ueber, nach):
            if n == 1:
                print(f"aus {von} kommt die Scheibe auf {nach}")
            else:
                turm(n - 1, von, nach, ueber)
                print(f"aus {von} kommt die Scheibe auf {nach}")
                turm(n - 1, «ueber, von», nach)
        turm(4, "rot", "grün", "blau")
    """,
    "on one line": """
        def h(n, a, b, c):
            if n:
                h(n - 1, a, c, b)
                print(a + "->" + c, end=" ")
                h(n - 1, «b, a», c)
        h(3, "A", "B", "C")
    """,
    "counting from 0": """
        def h(disk, a, b, c):
            if disk < 0:
                return
            h(disk - 1, a, c, b)
            print("disk", disk, "from", a, "to", c)
            h(disk - 1, «b, a», c)
        n = int(input())
        h(n - 1, "A", "B", "C")
    """,
    "counting the moves, in a loop of sizes": """
        def count(n):
            return 0 if n == 0 else 2 * count(n - 1) + 1
        def h(n, a, b, c, depth=0):
            if n == 0:
                return 0
            moves = h(n - 1, a, c, b, depth + 1)
            print("  " * depth + f"{a} => {c}")
            return moves + 1 + h(n - 1, «b, a», c, depth + 1)
        for size in range(1, 4):
            print(size, "disks take", count(size))
            h(size, "A", "B", "C")
    """,
    "a list of the disks": """
        def h(disks, a, b, c):
            if disks:
                h(disks[1:], a, c, b)
                print("Move disk", disks[0], "from", a, "to", c)
                h(disks[1:], «b, a», c)
        h([3, 2, 1], "A", "B", "C")
    """,
    "a menu that asks again": """
        def h(n, a, b, c):
            if n:
                h(n - 1, a, c, b)
                print("把%d号盘从%s移到%s" % (n, a, c))
                h(n - 1, «b, a», c)
        while True:
            h(int(input("几个？")), "甲", "乙", "丙")
    """,
    "a method that is never called": """
        class Solution:
            def move(self, n, A, B, C):
                if n == 1:
                    C.append(A.pop())
                    return
                self.move(n - 1, A, C, B)
                C.append(A.pop())
                self.move(n - 1, «B, A», C)
    """,
    "copied, and then taken off": """
        class Solution:
            def hanota(self, A, B, C):
                def go(n, a, b, c):
                    if n:
                        go(n - 1, a, c, b)
                        c.append(a[-1])
                        a.pop()
                        go(n - 1, «b, a», c)
                go(len(A), A, B, C)
    """,
    "the large disk by a call": """
        def h(begin, end, temp, n):
            if n == 1:
                end.append(begin.pop())
            else:
                h(begin, temp, end, n - 1)
                h(begin, end, temp, 1)
                h(«temp, end», begin, n - 1)
        a, b, c = [1, 2, 3], [], []
        h(a, c, b, 3)
    """,
    "logging, and a name asked first": """
        import logging
        logging.basicConfig(level=logging.INFO, format="%(message)s")
        def h(n, a, b, c):
            if n:
                h(n - 1, a, c, b)
                logging.info("disk %d from %s to %s", n, a, c)
                h(n - 1, «b, a», c)
        name = input("Your name? ")
        h(int(input("Disks? ")), "A", "B", "C")
    """,
    "a count that defaults to the object's": """
        class Game:
            def __init__(self):
                self.n, self.pegs = 3, [[3, 2, 1], [], []]
            def solve(self, n=None, a=0, b=1, c=2):
                n = self.n if n is None else n
                if n:
                    self.solve(n - 1, a, c, b)
                    self.pegs[c].append(self.pegs[a].pop())
                    self.solve(n - 1, «b, a», c)
        Game().solve()
    """,
    "two pegs, and the third by arithmetic": """
        def h(n, start, end):
            if n:
                other = 6 - start - end
                h(n - 1, start, other)
                print(start, end)
                h(n - 1, «other, end»)
    """,
}
STYLES = list(_STYLES)


def right(style):
    return re.sub("[«»]", "", dedent(_STYLES[style]).lstrip())


def with_second_call_wrong(style):
    """The source with two of that call's pegs swapped, and that call's line."""
    source = dedent(_STYLES[style]).lstrip()
    line = source[: source.index("«")].count("\n") + 1
    return re.sub(r"«(\w+), (\w+)»", r"\2, \1", source), line
