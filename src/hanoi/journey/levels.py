"""The course: seven chapters of five levels. A position is one peg a disk, smallest first."""

from hanoi.core import ADJACENT, CYCLIC, FOUR_PEGS, Puzzle
from hanoi.core.message import Message
from hanoi.journey.function import Gap
from hanoi.journey.level import Aid, Chapter, Level
from hanoi.journey.twists import Carry, Hidden, Largest, Smallest

FIRST_STEPS = (
    Level(
        "1.1",
        Puzzle("A", "C"),
        Message("Take the disk to the flag."),
        Message("Drag it there. Or click the disk, then click peg C."),
        Message("That is a move: one disk, from one peg to another."),
        aid=Aid.DRAG,
    ),
    Level(
        "1.2",
        Puzzle("AA", "CC"),
        Message("Now take both to the flag, one at a time."),
        Message("A big disk never goes on a small one. Where can the small one wait?"),
        Message("The small one waited on the spare peg, so the big one could pass."),
    ),
    Level(
        "1.3",
        Puzzle("AA", "BB"),
        Message("The flag has moved to B."),
        Message("Where should the small one wait this time?"),
        Message("The flag can be anywhere. The peg left over is always the spare."),
    ),
    Level(
        "1.4",
        Puzzle("BBC", "CCC"),
        Message("Disk 3 is home already."),
        Message("Leave it there, and bring the other two."),
        Message("A disk that is home can be forgotten. The rest was a puzzle you knew."),
    ),
    Level(
        "1.5",
        Puzzle("AAA", "CCC"),
        Message("Three disks, all the way to the flag."),
        Message("You know how to move two. Where must they wait, so disk 3 can get out?"),
        Message("In the shortest way, the big one moves just once."),
    ),
)
FREE_THE_BIG_ONE = (
    Level(
        "2.1",
        Puzzle("AA", "BC"),
        Message("Only the big disk has to reach the flag."),
        Message("The small one can end up anywhere."),
        Message("To move the big one, first move what lies on it."),
        Largest(),
    ),
    Level(
        "2.2",
        Puzzle("AAA", "BBC"),
        Message("Get disk 3 to the flag."),
        Message("It needs an empty peg. So where must the other two be?"),
        Message("The big one moves only when all the others are on the spare peg."),
        Largest(),
    ),
    Level(
        "2.3",
        Puzzle("AAA", "CCB"),
        Message("Disk 3 again, but the flag is on B."),
        Message("Which peg is the spare now?"),
        Message("A new flag means a new spare, and so a new first move."),
        Largest(),
    ),
    Level(
        "2.4",
        Puzzle("BCA", "BBC"),
        Message("What a mess! Get disk 3 to the flag."),
        Message("Where must disks 1 and 2 both be?"),
        Message("However they lie, the small ones must gather on the spare peg."),
        Largest(),
    ),
    Level(
        "2.5",
        Puzzle("AAAA", "BBBC"),
        Message("Get disk 4 to the flag."),
        Message("Disk 3 is in its way. Free that one first, and send it to B."),
        Message("To free disk 4, you built a whole tower of 3 on the way."),
        Largest(),
    ),
)
THINK_IN_TOWERS = (
    Level(
        "3.1",
        Puzzle("AAA", "CCC"),
        Message("You can already move two disks. So carry them as one."),
        Message("Each carry counts as 3 moves. Take the whole tower to the flag."),
        Message("Carry, move, carry: 3 + 1 + 3 = 7 moves."),
        Carry(2),
    ),
    Level(
        "3.2",
        Puzzle("AAAA", "CCCC"),
        Message("You can already move three disks. So carry them as one."),
        Message("Where must they wait, so that disk 4 can reach C?"),
        Message("The same three steps: 7 + 1 + 7 = 15. Twice as many, and one more."),
        Carry(3),
    ),
    Level(
        "3.3",
        Puzzle("AAAAA", "CCCCC"),
        Message("One block and two disks."),
        Message("Think of the block as one small disk. Have you seen this before?"),
        Message("A block and two disks play just like three disks."),
        Carry(3),
    ),
    Level(
        "3.4",
        Puzzle("A" * 64, "C" * 64),
        Message("An old legend tells of a tower of 64 disks."),
        Message("Suppose you can carry 63. Then it takes three steps."),
        Message("Each disk doubles it: 2⁶⁴ − 1 moves. At one a second, 585 billion years!"),
        Carry(63),
    ),
    Level(
        "3.5",
        Puzzle("AAAA", "CCCC"),
        Message("Four disks, by hand. It is still three steps."),
        None,
        Message("Two of the three steps are the same puzzle, with one disk fewer."),
        aid=Aid.STEPS,
    ),
)
TIDY_UP = (
    Level(
        "4.1",
        Puzzle("ABC", "CCC"),
        Message("Tidy up: every disk to the flag."),
        Message("Which is the biggest disk that is not home?"),
        Message("Always start from the biggest disk that is not home."),
    ),
    Level(
        "4.2",
        Puzzle("CABC", "CCCC"),
        Message("Disk 4 is home, so forget it."),
        Message("Disk 3 is next. What is in its way?"),
        Message("A big disk that is home is just part of the floor."),
    ),
    Level(
        "4.3",
        Puzzle("ACCB", "CCCC"),
        Message("Disks 2 and 3 look as if they were home."),
        Message("But disk 4 has to get under them."),
        Message("A disk is home only when every bigger one is home too."),
    ),
    Level(
        "4.4",
        Puzzle("AACBA", "CCCCC"),
        Message("Five disks, and no advice."),
        Message("You know which question to ask."),
        Message("One question tidies any mess: what must the biggest disk do?"),
        aid=Aid.NOTHING,
    ),
    Level(
        "4.5",
        Puzzle("CCA", "AAC"),
        Message("Swap them: disk 3 to C, and the small tower to A."),
        Message("The usual way takes 7 moves. Can you find one of 5?"),
        Message("The one surprise: sometimes the biggest disk should move twice."),
    ),
)
THE_RHYTHM = (
    Level(
        "5.1",
        Puzzle("AAA", "CCC"),
        Message("Move only disk 1. The game moves the others."),
        Message("Start towards the flag, and watch which way disk 1 goes round."),
        Message("Between two moves of disk 1, only one other move can be made."),
        Smallest(),
    ),
    Level(
        "5.2",
        Puzzle("AAAA", "CCCC"),
        Message("Four disks. Again, move only disk 1."),
        Message("It always goes round the same way. Which way, this time?"),
        Message("Even towers: disk 1 goes A, B, C. Odd towers: it goes A, C, B."),
        Smallest(),
    ),
    Level(
        "5.3",
        Puzzle("AAAAA", "CCCCC"),
        Message("Now make both moves yourself. Five is odd."),
        Message("Disk 1 goes A, C, B, and round. In between, make the only other move."),
        Message("Smallest, other, smallest, other: that rhythm solves any tower."),
    ),
    Level(
        "5.4",
        Puzzle("AAA", "CCC"),
        Message("Once you move, the disks are hidden. They are still there!"),
        Message("Keep the rhythm: disk 1 goes A, C, B."),
        Message("You did not need to see them. The rhythm is enough."),
        Hidden(),
        Aid.NOTHING,
    ),
    Level(
        "5.5",
        Puzzle("AAAA", "CCCC"),
        Message("Four disks, unseen."),
        Message("Four is even. Which way does disk 1 go round?"),
        Message("You can solve a tower with your eyes shut."),
        Hidden(),
        Aid.NOTHING,
    ),
)
OTHER_ROADS = (
    Level(
        "6.1",
        Puzzle("AA", "CC", ADJACENT),
        Message("A new rule: a disk may only go to the peg next door."),
        Message("So disk 2 has to stop on B. Where must disk 1 be then?"),
        Message("New roads, same question: what is in the big one's way?"),
    ),
    Level(
        "6.2",
        Puzzle("AAA", "CCC", ADJACENT),
        Message("Three disks, next door only."),
        Message("It is a long road. Just never take back your last move."),
        Message("That road passes every position there is: 3³ − 1 = 26 moves."),
    ),
    Level(
        "6.3",
        Puzzle("AAA", "BBB", CYCLIC),
        Message("One way only: A to B, B to C, C to A."),
        Message("Disk 3 needs one step. Where must the others wait?"),
        Message("Even on a one-way road, the small ones wait on the spare peg."),
    ),
    Level(
        "6.4",
        Puzzle("AAAA", "DDDD", FOUR_PEGS),
        Message("A fourth peg! Now there are two spares."),
        Message("The small disks need not all wait in one tower."),
        Message("With one more peg, four disks take 9 moves, not 15."),
    ),
    Level(
        "6.5",
        Puzzle("AAAAAA", "DDDDDD", FOUR_PEGS),
        Message("Six disks. Park a few on one peg, and move the rest past them."),
        Message("How many should you park?"),
        Message("Park three, move three, fetch three: 5 + 7 + 5 = 17 moves."),
    ),
)
TEACH_THE_MACHINE = (
    Level(
        "7.1",
        Puzzle("AAA", "CCC"),
        Message("Teach the machine your three steps. One is missing."),
        Message("From where to where does the big disk go? Fill the gaps, then run it."),
        Message("The big disk goes from the source straight to the target."),
        gaps=(Gap.MOVE_FROM, Gap.MOVE_TO),
    ),
    Level(
        "7.2",
        Puzzle("AAA", "CCC"),
        Message("The machine moves the small disks with the same three steps."),
        Message("Where do they start, which peg helps, and where must they wait?"),
        Message("The big disk's spare peg is the small tower's target."),
        gaps=(Gap.FIRST_FROM, Gap.FIRST_VIA, Gap.FIRST_TO),
    ),
    Level(
        "7.3",
        Puzzle("AAA", "CCC"),
        Message("Two steps are written. Tell the machine how to finish."),
        Message("Where is the small tower waiting, and where must it go?"),
        Message("The small tower comes from the spare, and the empty source helps."),
        gaps=(Gap.SECOND_FROM, Gap.SECOND_VIA, Gap.SECOND_TO),
    ),
    Level(
        "7.4",
        Puzzle("AAA", "CCC"),
        Message("n is the number of disks. The machine must know when to stop."),
        Message("How many disks lie on the big one? And when is there nothing to do?"),
        Message("Each call has one disk fewer, so it always reaches 0 and stops."),
        gaps=(Gap.STOP, Gap.FIRST_SIZE, Gap.SECOND_SIZE),
    ),
    Level(
        "7.5",
        Puzzle("A" * 7, "C" * 7),
        Message("Now write all of it."),
        Message("If it is right, it will solve seven disks."),
        Message("A function that calls itself is called recursive. You have written one."),
        gaps=tuple(Gap),
    ),
)
CHAPTERS = (
    Chapter(Message("First steps"), Message("One, two, then three disks"), FIRST_STEPS),
    Chapter(Message("Free the big one"), Message("What has to happen first?"), FREE_THE_BIG_ONE),
    Chapter(Message("Think in towers"), Message("Three steps solve any size"), THINK_IN_TOWERS),
    Chapter(Message("Tidy up"), Message("From any position"), TIDY_UP),
    Chapter(Message("The rhythm"), Message("Solve it without looking"), THE_RHYTHM),
    Chapter(Message("Other roads"), Message("Adjacent, cyclic, four pegs"), OTHER_ROADS),
    Chapter(Message("Teach the machine"), Message("Build the function"), TEACH_THE_MACHINE),
)
