"""Lists all the levels of the course, in chapters of five. `Level` explains their fields.

A puzzle is given by its start and its goal. Each is a position, which has one peg letter per disk,
smallest first. So Puzzle("BBC", "CCC") starts with disks 1 and 2 on peg B and disk 3 on peg C.
"""

from hanoi.core import ADJACENT, CYCLIC, FOUR_PEGS, Puzzle
from hanoi.core.message import Message
from hanoi.journey.level import Chapter, Level, LevelHelp
from hanoi.journey.puzzles.twists import CarryBlock, HiddenDisks, LargestOnly, SmallestOnly
from hanoi.journey.tiles.function import Gap
from hanoi.journey.writing import exercise

FIRST_STEPS = (
    Level(
        "1.1",
        Puzzle("A", "C"),
        task=Message("Take the disk to the flag."),
        question=Message("Drag it there. Or click the disk, then click peg C."),
        lesson=Message("That is a move: one disk, from one peg to another."),
        help=LevelHelp.DRAG,
    ),
    Level(
        "1.2",
        Puzzle("AA", "CC"),
        task=Message("Now take both to the flag, one at a time."),
        question=Message("A big disk never goes on a small one. Where can the small one wait?"),
        lesson=Message("The small one waited on the spare peg, so the big one could pass."),
    ),
    Level(
        "1.3",
        Puzzle("AA", "BB"),
        task=Message("The flag has moved to B."),
        question=Message("Where should the small one wait this time?"),
        lesson=Message("The flag can be anywhere. The peg left over is always the spare."),
    ),
    Level(
        "1.4",
        Puzzle("BBC", "CCC"),
        task=Message("Disk 3 is home already."),
        question=Message("Leave it there, and bring the other two."),
        lesson=Message("A disk that is home can be forgotten. The rest was a puzzle you knew."),
    ),
    Level(
        "1.5",
        Puzzle("AAA", "CCC"),
        task=Message("Three disks, all the way to the flag."),
        question=Message("You know how to move two. Where must they wait, so disk 3 can get out?"),
        lesson=Message("In the shortest way, the big one moves just once."),
    ),
)
FREE_THE_BIG_ONE = (
    Level(
        "2.1",
        Puzzle("AA", "BC"),
        task=Message("Only the big disk has to reach the flag."),
        question=Message("The small one can end up anywhere."),
        lesson=Message("To move the big one, first move what lies on it."),
        twist=LargestOnly(),
    ),
    Level(
        "2.2",
        Puzzle("AAA", "BBC"),
        task=Message("Get disk 3 to the flag."),
        question=Message("It needs an empty peg. So where must the other two be?"),
        lesson=Message("The big one moves only when all the others are on the spare peg."),
        twist=LargestOnly(),
    ),
    Level(
        "2.3",
        Puzzle("AAA", "CCB"),
        task=Message("Disk 3 again, but the flag is on B."),
        question=Message("Which peg is the spare now?"),
        lesson=Message("A new flag means a new spare, and so a new first move."),
        twist=LargestOnly(),
    ),
    Level(
        "2.4",
        Puzzle("BCA", "BBC"),
        task=Message("What a mess! Get disk 3 to the flag."),
        question=Message("Where must disks 1 and 2 both be?"),
        lesson=Message("However they lie, the small ones must gather on the spare peg."),
        twist=LargestOnly(),
    ),
    Level(
        "2.5",
        Puzzle("AAAA", "BBBC"),
        task=Message("Get disk 4 to the flag."),
        question=Message("Disk 3 is in its way. Free that one first, and send it to B."),
        lesson=Message("To free disk 4, you built a whole tower of 3 on the way."),
        twist=LargestOnly(),
    ),
)
THINK_IN_TOWERS = (
    Level(
        "3.1",
        Puzzle("AAA", "CCC"),
        task=Message("You can already move two disks. So carry them as one."),
        question=Message("Each carry counts as 3 moves. Take the whole tower to the flag."),
        lesson=Message("Carry, move, carry: 3 + 1 + 3 = 7 moves."),
        twist=CarryBlock(block_size=2),
        question_after_win=Message(
            "Where should the block wait, so that the big disk moves only once?"
        ),
    ),
    Level(
        "3.2",
        Puzzle("AAAA", "CCCC"),
        task=Message("You can already move three disks. So carry them as one."),
        question=Message("Where must they wait, so that disk 4 can reach C?"),
        lesson=Message("The same three steps: 7 + 1 + 7 = 15. Twice as many, and one more."),
        twist=CarryBlock(block_size=3),
        question_after_win=Message("Can you do it in just three steps?"),
    ),
    Level(
        "3.3",
        Puzzle("AAAAA", "CCCCC"),
        task=Message("One block and two disks."),
        question=Message("Think of the block as one small disk. Have you seen this before?"),
        lesson=Message("A block and two disks play just like three disks."),
        twist=CarryBlock(block_size=3),
    ),
    Level(
        "3.4",
        Puzzle("A" * 64, "C" * 64),
        task=Message("An old legend tells of a tower of 64 disks."),
        question=Message("Suppose you can carry 63. Then it takes three steps."),
        lesson=Message("Each disk doubles it: 2⁶⁴ − 1 moves. At one a second, 585 billion years!"),
        twist=CarryBlock(block_size=63),
    ),
    Level(
        "3.5",
        Puzzle("AAAA", "CCCC"),
        task=Message("Four disks, by hand. It is still three steps."),
        question=None,
        lesson=Message("Two of the three steps are the same puzzle, with one disk fewer."),
        help=LevelHelp.STEPS,
    ),
)
TIDY_UP = (
    Level(
        "4.1",
        Puzzle("ABC", "CCC"),
        task=Message("Tidy up: every disk to the flag."),
        question=Message("Which is the biggest disk that is not home?"),
        lesson=Message("Always start from the biggest disk that is not home."),
    ),
    Level(
        "4.2",
        Puzzle("CABC", "CCCC"),
        task=Message("Disk 4 is home, so forget it."),
        question=Message("Disk 3 is next. What is in its way?"),
        lesson=Message("A big disk that is home is just part of the floor."),
    ),
    Level(
        "4.3",
        Puzzle("ACCB", "CCCC"),
        task=Message("Disks 2 and 3 look as if they were home."),
        question=Message("But disk 4 has to get under them."),
        lesson=Message("A disk is home only when every bigger one is home too."),
    ),
    Level(
        "4.4",
        Puzzle("AACBA", "CCCCC"),
        task=Message("Five disks, and no advice."),
        question=Message("You know which question to ask."),
        lesson=Message("One question tidies any mess: what must the biggest disk do?"),
        help=LevelHelp.NOTHING,
    ),
    Level(
        "4.5",
        Puzzle("CCA", "AAC"),
        task=Message("Swap them: disk 3 to C, and the small tower to A."),
        question=Message("The usual way takes 7 moves. Can you find one of 5?"),
        lesson=Message("The one surprise: sometimes the biggest disk should move twice."),
        question_after_win=Message("Must the biggest disk go straight to C?"),
    ),
)
THE_RHYTHM = (
    Level(
        "5.1",
        Puzzle("AAA", "CCC"),
        task=Message("Move only disk 1. The game moves the others."),
        question=Message("Start towards the flag, and watch which way disk 1 goes round."),
        lesson=Message("Between two moves of disk 1, only one other move can be made."),
        twist=SmallestOnly(),
    ),
    Level(
        "5.2",
        Puzzle("AAAA", "CCCC"),
        task=Message("Four disks. Again, move only disk 1."),
        question=Message("It always goes round the same way. Which way, this time?"),
        lesson=Message("Even towers: disk 1 goes A, B, C. Odd towers: it goes A, C, B."),
        twist=SmallestOnly(),
        question_after_win=Message("What if disk 1 went round the same way from start to end?"),
    ),
    Level(
        "5.3",
        Puzzle("AAAAA", "CCCCC"),
        task=Message("Now make both moves yourself. Five is odd."),
        question=Message("Disk 1 goes A, C, B, and round. In between, make the only other move."),
        lesson=Message("Smallest, other, smallest, other: that rhythm solves any tower."),
    ),
    Level(
        "5.4",
        Puzzle("AAA", "CCC"),
        task=Message("Once you move, the disks are hidden. They are still there!"),
        question=Message("Keep the rhythm: disk 1 goes A, C, B."),
        lesson=Message("You did not need to see them. The rhythm is enough."),
        twist=HiddenDisks(),
        help=LevelHelp.NOTHING,
        question_after_win=Message(
            "Can the rhythm alone take you there, with no look and no step back?"
        ),
    ),
    Level(
        "5.5",
        Puzzle("AAAA", "CCCC"),
        task=Message("Four disks, unseen."),
        question=Message("Four is even. Which way does disk 1 go round?"),
        lesson=Message("You can solve a tower with your eyes shut."),
        twist=HiddenDisks(),
        help=LevelHelp.NOTHING,
        question_after_win=Message(
            "Can the rhythm alone take you there, with no look and no step back?"
        ),
    ),
)
OTHER_ROADS = (
    Level(
        "6.1",
        Puzzle("AA", "CC", ADJACENT),
        task=Message("A new rule: a disk may only go to the peg next door."),
        question=Message("So disk 2 has to stop on B. Where must disk 1 be then?"),
        lesson=Message("New roads, same question: what is in the big one's way?"),
    ),
    Level(
        "6.2",
        Puzzle("AAA", "CCC", ADJACENT),
        task=Message("Three disks, next door only."),
        question=Message("It is a long road. Just never take back your last move."),
        lesson=Message("That road passes every position there is: 3³ − 1 = 26 moves."),
        question_after_win=Message("Did you ever turn back on the road?"),
    ),
    Level(
        "6.3",
        Puzzle("AAA", "BBB", CYCLIC),
        task=Message("One way only: A to B, B to C, C to A."),
        question=Message("Disk 3 has only to go from A to B. Where must the others wait?"),
        lesson=Message("Even on a one-way road, the small ones wait on the spare peg."),
    ),
    Level(
        "6.4",
        Puzzle("AAAA", "DDDD", FOUR_PEGS),
        task=Message("A fourth peg! Now there are two spares."),
        question=Message("The small disks need not all wait in one tower."),
        lesson=Message("With one more peg, four disks take 9 moves, not 15."),
        question_after_win=Message("Do both spare pegs hold something when the big disk moves?"),
    ),
    Level(
        "6.5",
        Puzzle("AAAAAA", "DDDDDD", FOUR_PEGS),
        task=Message("Six disks. Park a few on one peg, and move the rest past them."),
        question=Message("How many should you park?"),
        lesson=Message("Park three, move three, fetch three: 5 + 7 + 5 = 17 moves."),
        question_after_win=Message("What if you parked more disks, or fewer?"),
    ),
)
TEACH_THE_MACHINE = (
    Level(
        "7.1",
        Puzzle("AAA", "CCC"),
        task=Message("Teach the machine your three steps. Where does the big disk go?"),
        question=Message(
            "source is the start, target is the goal, and spare is the peg left over."
        ),
        lesson=Message("The big disk goes from the source straight to the target."),
        gaps=(Gap.MOVE_FROM, Gap.MOVE_TO),
    ),
    Level(
        "7.2",
        Puzzle("AAA", "CCC"),
        task=Message("Before the big disk can move, the smaller tower must go."),
        question=Message("It is the same recipe again: from where, by way of where, and to where?"),
        lesson=Message("The big disk's spare peg is the small tower's target."),
        gaps=(Gap.FIRST_FROM, Gap.FIRST_VIA, Gap.FIRST_TO),
    ),
    Level(
        "7.3",
        Puzzle("AAA", "CCC"),
        task=Message("Two steps are written. Tell the machine how to finish."),
        question=Message("Where is the small tower waiting, and where must it go?"),
        lesson=Message("The small tower comes from the spare, and the empty source helps."),
        gaps=(Gap.SECOND_FROM, Gap.SECOND_VIA, Gap.SECOND_TO),
    ),
    Level(
        "7.4",
        Puzzle("AAA", "CCC"),
        task=Message("n is the number of disks. The machine must know when to stop."),
        question=Message("When is there nothing to do? And how many disks lie on the big one?"),
        lesson=Message("Each call has one disk fewer, so it always reaches 0 and stops."),
        gaps=(Gap.STOP, Gap.FIRST_SIZE, Gap.SECOND_SIZE),
    ),
    Level(
        "7.5",
        Puzzle("A" * 7, "C" * 7),
        task=Message("The same steps, in Python. Fill in all of them."),
        question=Message("If it is right, it will solve seven disks."),
        lesson=Message("A function that calls itself is called recursive. You have written one."),
        gaps=tuple(Gap),
    ),
)
WRITE_IT_YOURSELF = (
    Level(
        "8.1",
        Puzzle("AA", "CC"),
        task=Message("Now you type. Write the moves that take both disks to C."),
        question=Message(
            "The first is there. Type the next ones, or make them on the board. Then press Run."
        ),
        lesson=Message("A program is moves, written down."),
        exercise=exercise.MOVES,
    ),
    Level(
        "8.2",
        Puzzle("AA", "CC"),
        task=Message("Write the same three moves, with names in place of letters."),
        question=Message(
            "Use source, spare and target, without quotes. It must work for any pegs."
        ),
        lesson=Message("With names, one recipe serves for any pegs."),
        exercise=exercise.TWO,
    ),
    Level(
        "8.3",
        Puzzle("AAA", "CCC"),
        task=Message("The function two() moves two disks. Use it to move three."),
        question=Message(
            "In its brackets go three names: from, by way of, and to. Three lines are enough."
        ),
        lesson=Message(
            "four() would use three() in just the same way. Must we write one for every size?"
        ),
        exercise=exercise.THREE,
    ),
    Level(
        "8.4",
        Puzzle("AAAA", "CCCC"),
        task=Message("Write one function for any number of disks."),
        question=Message(
            "Write the three steps. The smaller tower has n - 1 disks, and hanoi() can move it."
        ),
        lesson=Message("One function moves any tower. You have written it, in real Python."),
        exercise=exercise.HANOI,
    ),
    Level(
        "8.5",
        Puzzle("A", "C"),
        task=Message("How many moves do n disks take? Count them without moving."),
        question=Message(
            "return gives a number back. Add up the three steps, with count(n - 1) for the tower."
        ),
        lesson=Message(
            "The tower, the big disk, and the tower again: twice as many, and one more."
        ),
        exercise=exercise.COUNT,
    ),
)
SURPRISES = (
    Level(
        "9.1",
        Puzzle("ABCD", "DCBA", FOUR_PEGS),
        task=Message("Make the mirror image."),
        question=Message("No peg is empty. Which disk can make room?"),
        lesson=Message("Two swaps of three moves each: a small disk steps aside, and comes home."),
        help=LevelHelp.NOTHING,
        question_after_win=Message(
            "Which two disks trade pegs? How few moves does one trade need?"
        ),
    ),
    Level(
        "9.2",
        Puzzle("CCCA", "AAAC"),
        task=Message("The tower and the big disk trade pegs."),
        question=Message("The usual way takes 15 moves. Can you do it in 9?"),
        lesson=Message("The big disk moved twice, so the tower had to move only once."),
        help=LevelHelp.NOTHING,
        question_after_win=Message("Which costs more: moving the tower again, or the big disk?"),
    ),
    Level(
        "9.3",
        Puzzle("ABAB", "BABA"),
        task=Message("Two towers trade places."),
        question=Message("Every disk has to cross. Which one needs the most room?"),
        lesson=Message("Even two towers are one puzzle: start from the biggest disk."),
        help=LevelHelp.NOTHING,
        question_after_win=Message(
            "Where must the others wait for disk 4? How soon can they be there?"
        ),
    ),
    Level(
        "9.4",
        Puzzle("BDDA", "AABD", FOUR_PEGS),
        task=Message("Four pegs, and only five moves."),
        question=Message("One peg is empty. Who should use it?"),
        lesson=Message("With room to spare, the big one still moves twice."),
        help=LevelHelp.NOTHING,
        question_after_win=Message("Must the biggest disk wait until its peg is free?"),
    ),
    Level(
        "9.5",
        Puzzle("BCCCA", "AAAAC"),
        task=Message("The last surprise."),
        question=Message("The usual way takes 31 moves. Can you do it in 18?"),
        lesson=Message("One extra move of the big disk saved a whole trip of the tower."),
        help=LevelHelp.NOTHING,
        question_after_win=Message("What helped in the other surprises? Could it help here?"),
    ),
)
MORE_TO_WRITE = (
    Level(
        "10.1",
        Puzzle("AAA", "CCC"),
        task=Message("This function has a mistake in it. Can you find it?"),
        question=Message("Run it. Then press Step, and watch the names under the pegs."),
        lesson=Message("A mistake in a program is called a bug. Small steps show where it hides."),
        exercise=exercise.WRONG_PEGS,
    ),
    Level(
        "10.2",
        Puzzle("AAA", "CCC"),
        task=Message("Here is another bug. Find it, and mend it."),
        question=Message("Step through it with one disk. Where does it stop?"),
        lesson=Message("If the smallest tower goes wrong, every tower does."),
        exercise=exercise.EARLY_STOP,
    ),
    Level(
        "10.3",
        Puzzle("AAA", "CCC", ADJACENT),
        task=Message("A disk may only go next door. Move the tower from one end to the other."),
        question=Message("spare is the middle peg. The big disk has to stop there on its way."),
        lesson=Message("The big disk needs two moves, so the small tower needs three trips."),
        exercise=exercise.NEXT_DOOR,
    ),
    Level(
        "10.4",
        Puzzle("CABC", "CCCC"),
        task=Message("Tidy up: gather disks 1 to n on target, wherever they are."),
        question=Message(
            'where(n) is the peg of disk n. other("A", "C") is "B". != means “is not”.'
        ),
        lesson=Message("One question tidies any mess: what must the biggest disk do?"),
        exercise=exercise.GATHER,
    ),
    Level(
        "10.5",
        Puzzle("AAA", "CCC", CYCLIC),
        task=Message("One way only: A to B, B to C, C to A."),
        question=Message(
            "short_way() takes a tower one peg on. Write long_way(), which takes it two pegs on."
        ),
        lesson=Message("Two functions can call each other. That is recursion too."),
        exercise=exercise.LONG_WAY,
    ),
)
CHAPTERS = (
    Chapter(Message("First steps"), Message("One, two, three disks"), FIRST_STEPS),
    Chapter(Message("Free the big one"), Message("What must happen first?"), FREE_THE_BIG_ONE),
    Chapter(Message("Think in towers"), Message("Three steps, any size"), THINK_IN_TOWERS),
    Chapter(Message("Tidy up"), Message("From any position"), TIDY_UP),
    Chapter(Message("The rhythm"), Message("Without looking"), THE_RHYTHM),
    Chapter(Message("Other roads"), Message("New rules"), OTHER_ROADS),
    Chapter(Message("Teach the machine"), Message("Build the function"), TEACH_THE_MACHINE),
    Chapter(Message("Write it yourself"), Message("In real Python"), WRITE_IT_YOURSELF),
    Chapter(Message("Surprises"), Message("Short, and tricky"), SURPRISES),
    Chapter(Message("More to write"), Message("Bugs, and new functions"), MORE_TO_WRITE),
)
