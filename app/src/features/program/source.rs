//! A program as source code, which prints moves that the checker reads. It is the same in
//! every language of the site.

use hanoi::puzzle::Disk;
use hanoi::recursion::{Program, Role, Then};

use super::choices::Choice;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Language {
    Python,
    JavaScript,
    Java,
    C,
    Rust,
}

impl Choice for Language {
    const ALL: &[(Self, &str)] = &[
        (Self::Python, "hanoi.py"),
        (Self::JavaScript, "hanoi.js"),
        (Self::Java, "Hanoi.java"),
        (Self::C, "hanoi.c"),
        (Self::Rust, "hanoi.rs"),
    ];

    fn text(self) -> &'static str {
        match self {
            Self::Python => "Python",
            Self::JavaScript => "JavaScript",
            Self::Java => "Java",
            Self::C => "C",
            Self::Rust => "Rust",
        }
    }
}

/// How a language says each part. `@` stands for the disks, or the base case's `n`.
struct Syntax {
    opening: &'static str,
    indent: usize,
    test: &'static str,
    print: &'static str,
    /// What ends a statement, and what ends a block.
    ends: (&'static str, Option<&'static str>),
    closing: &'static str,
}

impl Language {
    fn syntax(self) -> Syntax {
        let braces = (";", Some("}"));
        match self {
            Self::Python => Syntax {
                opening: "def hanoi(n, start, goal, spare):",
                indent: 4,
                test: "if n == @:",
                print: r#"print("Move disk", n, "from", start, "to", goal)"#,
                ends: ("", None),
                closing: "\n\nhanoi(@, \"A\", \"C\", \"B\")",
            },
            Self::JavaScript => Syntax {
                opening: "function hanoi(n, start, goal, spare) {",
                indent: 4,
                test: "if (n === @) {",
                print: "console.log(`Move disk ${n} from ${start} to ${goal}`)",
                ends: braces,
                closing: "}\n\nhanoi(@, \"A\", \"C\", \"B\");",
            },
            Self::Java => Syntax {
                opening: "public class Hanoi {\n    \
                    public static void main(String[] args) {\n        \
                    hanoi(@, 'A', 'C', 'B');\n    }\n\n    \
                    static void hanoi(int n, char start, char goal, char spare) {",
                indent: 8,
                test: "if (n == @) {",
                print: r#"System.out.println("Move disk " + n + " from " + start + " to " + goal)"#,
                ends: braces,
                closing: "    }\n}",
            },
            Self::C => Syntax {
                opening: "#include <stdio.h>\n\n\
                    void hanoi(int n, char start, char goal, char spare) {",
                indent: 4,
                test: "if (n == @) {",
                print: r#"printf("Move disk %d from %c to %c\n", n, start, goal)"#,
                ends: braces,
                closing: "}\n\nint main(void) {\n    hanoi(@, 'A', 'C', 'B');\n    return 0;\n}",
            },
            Self::Rust => Syntax {
                opening: "fn hanoi(n: u32, start: char, goal: char, spare: char) {",
                indent: 4,
                test: "if n == @ {",
                print: r#"println!("Move disk {n} from {start} to {goal}")"#,
                ends: braces,
                closing: "}\n\nfn main() {\n    hanoi(@, 'A', 'C', 'B');\n}",
            },
        }
    }

    pub fn source(self, program: Program, disks: Disk) -> String {
        let Syntax {
            opening,
            indent,
            test,
            print,
            ends: (end, end_block),
            closing,
        } = self.syntax();
        let mut body = Vec::new();
        if let Some(n) = program.stop.0 {
            body.push(test.replace('@', &n.to_string()));
            body.extend((program.then == Then::MoveAndReturn).then(|| format!("    {print}{end}")));
            body.push(format!("    return{end}"));
            body.extend(end_block.map(String::from));
        }
        let [first, second] = program.calls.map(|call| {
            let (n, towers) = (
                call.shrink.text().replace('−', "-"),
                call.towers.map(Role::name),
            );
            format!("hanoi({n}, {}){end}", towers.join(", "))
        });
        body.extend([first, format!("{print}{end}"), second]);
        let body: String = body
            .iter()
            .map(|line| format!("{:indent$}{line}\n", ""))
            .collect();
        format!("{opening}\n{body}{closing}\n").replace('@', &disks.to_string())
    }
}
