//! Every level, in order.

use super::Guidance::{Arrow, Ghost, Nothing, OddOrEven};
use super::Question::{FirstMove, HowManyMoves, WhereToWait};
use super::{Chapter, Level};

pub const CHAPTERS: &[Chapter] = &[
    Chapter {
        title: "The rules",
        levels: &[
            Level {
                slug: "first-move",
                title: "Your first move",
                key: "classic-3-A-B",
                guidance: Arrow,
                question: None,
                task: "Tap tower A to pick up the disk, then tap tower B to put it down.",
                lesson: "You always carry just one disk at a time.",
            },
            Level {
                slug: "small-on-big",
                title: "Small on big",
                key: "classic-3-ABC-CCC",
                guidance: Arrow,
                question: None,
                task: "Stack all the disks on tower C, with the smallest on top.",
                lesson: "A disk can sit on a bigger disk, but never on a smaller one.",
            },
            Level {
                slug: "top-disk",
                title: "Top disk only",
                key: "classic-3-AAC-CCC",
                guidance: Ghost,
                question: None,
                task: "Only a top disk can move, so park disk 1 on its ghost and then finish on \
                    C.",
                lesson: "The spare tower is a place for disks to wait.",
            },
            Level {
                slug: "two-disks",
                title: "Two disks",
                key: "classic-3-AA-CC",
                guidance: Nothing,
                question: None,
                task: "Move both disks to tower C, all by yourself.",
                lesson: "Small disk aside, big disk across, small disk on top.",
            },
        ],
    },
    Chapter {
        title: "Free the big disk",
        levels: &[
            Level {
                slug: "in-the-way",
                title: "In the way",
                key: "classic-3-CBA-CCC",
                guidance: Arrow,
                question: None,
                task: "Clear tower C for disk 3, then stack the others on top of it.",
                lesson: "The big disk needs nothing on top of it, and nothing in its way.",
            },
            Level {
                slug: "where-to-wait",
                title: "Where to wait",
                key: "classic-3-ACA-CCC",
                guidance: Ghost,
                question: Some(WhereToWait),
                task: "Free disk 3, and finish the stack on tower C.",
                lesson: "The small disks wait on the one tower that the big disk doesn’t need.",
            },
            Level {
                slug: "new-goal",
                title: "A new goal",
                key: "classic-3-CAB-AAA",
                guidance: Ghost,
                question: Some(WhereToWait),
                task: "This time the flag is on A, so build the stack there.",
                lesson: "Wherever the goal is, think about the biggest disk first.",
            },
            Level {
                slug: "three-disks",
                title: "Three disks",
                key: "classic-3-AAA-CCC",
                guidance: Nothing,
                question: None,
                task: "Free disk 3 by yourself, and move the whole stack to C.",
                lesson: "This is the trick: small stack aside, big disk across, small stack on \
                    top.",
            },
        ],
    },
    Chapter {
        title: "Move a stack as one thing",
        levels: &[
            Level {
                slug: "a-pair",
                title: "A pair",
                key: "classic-3-BBB-AAA",
                guidance: Arrow,
                question: None,
                task: "Move the pair of small disks aside, then disk 3 to A, then the pair on \
                    top.",
                lesson: "The pair has to move twice, and each time it is just the two-disk \
                    puzzle.",
            },
            Level {
                slug: "the-floor",
                title: "Like the floor",
                key: "classic-3-BBBC-CCCC",
                guidance: Ghost,
                question: None,
                task: "Disk 4 is home already, so just bring the small stack to C.",
                lesson: "Once a big disk is home, forget it. It is like the floor.",
            },
            Level {
                slug: "stack-twice",
                title: "Twice and one more",
                key: "classic-3-AAAA-BBBB",
                guidance: Ghost,
                question: Some(HowManyMoves),
                task: "Move the small stack to C, then disk 4 to B, then the small stack on \
                    top.",
                lesson: "Four disks is the three-disk puzzle twice, with one big move in between.",
            },
            Level {
                slug: "four-disks",
                title: "Four disks",
                key: "classic-3-AAAA-CCCC",
                guidance: Nothing,
                question: Some(WhereToWait),
                task: "Move all four disks to C, with no ghosts to help.",
                lesson: "Any stack is just one big disk with a smaller stack on top.",
            },
        ],
    },
    Chapter {
        title: "Which way first?",
        levels: &[
            Level {
                slug: "even-start",
                title: "Even",
                key: "classic-3-BB-AA",
                guidance: Arrow,
                question: Some(FirstMove),
                task: "Move both disks to tower A.",
                lesson: "Two is an even number, so disk 1 should go to the spare tower first.",
            },
            Level {
                slug: "odd-start",
                title: "Odd",
                key: "classic-3-CCC-AAA",
                guidance: Ghost,
                question: Some(FirstMove),
                task: "Move three disks to tower A.",
                lesson: "Three is an odd number, so disk 1 should go to the goal first.",
            },
            Level {
                slug: "odd-or-even",
                title: "Odd or even?",
                key: "classic-3-BBBB-AAAA",
                guidance: OddOrEven,
                question: Some(FirstMove),
                task: "Move four disks to A: an odd stack starts on the tower it is going to, \
                    and an even stack starts on the other one.",
                lesson: "After any disk moves, the smaller ones climb on top of it.",
            },
            Level {
                slug: "every-stack",
                title: "Every stack",
                key: "classic-3-AAAAA-BBBBB",
                guidance: OddOrEven,
                question: Some(FirstMove),
                task: "Move five disks to B, and ask “odd or even?” each time a stack has to \
                    climb.",
                lesson: "Odd stack? Disk 1 goes straight there. Even stack? It goes to the other \
                    tower.",
            },
            Level {
                slug: "five-disks",
                title: "Five disks",
                key: "classic-3-AAAAA-CCCCC",
                guidance: Nothing,
                question: Some(HowManyMoves),
                task: "Move five disks to C, and remember: after a disk moves, the smaller ones \
                    climb onto it.",
                lesson: "Small stack aside, big disk across, small stack on top. Now you can do \
                    any size!",
            },
        ],
    },
    Chapter {
        title: "Rescue a scrambled board",
        levels: &[
            Level {
                slug: "biggest-first",
                title: "Biggest first",
                key: "classic-3-CABC-CCCC",
                guidance: Arrow,
                question: None,
                task: "Free the biggest disk that is not on C yet, and finish the stack there.",
                lesson: "When you are lost, find the biggest disk that isn’t home.",
            },
            Level {
                slug: "wrong-tower",
                title: "Wrong tower",
                key: "classic-3-CCCA-CCCC",
                guidance: Ghost,
                question: Some(WhereToWait),
                task: "The small stack got to C too soon, so make room for disk 4 under it.",
                lesson: "Sometimes disks must leave the goal before they can stay there.",
            },
            Level {
                slug: "muddle",
                title: "A muddle",
                key: "classic-3-ABCB-CCCC",
                guidance: Ghost,
                question: None,
                task: "Gather the small disks on one tower, so that disk 4 can go to C.",
                lesson: "To gather disks on a tower, start with the biggest of them.",
            },
            Level {
                slug: "rescue",
                title: "To the rescue",
                key: "classic-3-CBCA-CCCC",
                guidance: Nothing,
                question: None,
                task: "Get this scramble onto tower C, all by yourself.",
                lesson: "Biggest disk first, then the next biggest. That rescues any board.",
            },
        ],
    },
    Chapter {
        title: "Other rules",
        levels: &[
            Level {
                slug: "next-door",
                title: "Next door",
                key: "adjacent-3-CC-AA",
                guidance: Arrow,
                question: None,
                task: "Move both disks to A, one step at a time.",
                lesson: "The big disk needs two steps, and the small one has to dodge it each \
                    time.",
            },
            Level {
                slug: "one-way",
                title: "One way round",
                key: "cyclic-3-AA-BB",
                guidance: Ghost,
                question: None,
                task: "Move both disks to B, going only the way that the arrows point.",
                lesson: "New rule, same trick: clear the way for the big disk.",
            },
            Level {
                slug: "four-towers",
                title: "Four towers",
                key: "classic-4-AAAA-DDDD",
                guidance: Nothing,
                question: None,
                task: "Use the extra tower to move four disks to D in as few moves as you can.",
                lesson: "With two spare towers, the small disks can split up to wait.",
            },
        ],
    },
];
