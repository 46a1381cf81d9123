//! Reading statements, and the expressions that hold some.

use super::classes::{Class, Part, Shape};
use super::{Reader, Use};

impl Reader<'_> {
    pub(super) fn statements(&mut self, end: usize) -> Class {
        let mut value = self.classes.fresh();
        while self.next < end {
            if !self.skip(";") {
                value = self.statement();
            }
        }
        value
    }

    pub(super) fn block(&mut self) -> Class {
        let end = self.source().inside(self.next).end;
        self.next += 1;
        let value = self.statements(end);
        self.next = end + 1;
        value
    }

    fn statement(&mut self) -> Class {
        self.skip("private");
        let (source, index) = (self.source(), self.next);
        match source.word(index) {
            "let" | "const" => {
                self.next += 1;
                self.expression(0)
            }
            "fn" => {
                let name = source.function_around(index).unwrap_or(index);
                let function = self.class_of((self.file, name));
                self.next = source.after(name + 1).max(index + 1);
                self.function_body(function, source.parameters(name))
            }
            "{" | "if" | "switch" | "while" | "loop" | "for" | "try" => self.operand(),
            _ => self.expression(0),
        }
    }

    fn function_body(&mut self, function: Class, parameters: Vec<usize>) -> Class {
        let shape = self.classes.shaped(Shape::Function);
        self.classes.join(function, shape);
        for (number, name) in parameters.into_iter().enumerate() {
            let parameter = self.class_of((self.file, name));
            self.classes.join_part(function, Part::Parameter(number), parameter);
        }
        let outer = std::mem::replace(&mut self.function, function);
        let result = self.statement();
        self.classes.join_part(function, Part::Result, result);
        self.function = outer;
        function
    }

    /// What begins with a keyword or a sign, which has been passed.
    pub(super) fn construct(&mut self, index: usize) -> Class {
        let (source, value) = (self.source(), self.classes.fresh());
        match source.word(index) {
            "this" => return self.classes.part(self.function, Part::This),
            "#{" => return self.map(index),
            "||" => return self.function_body(value, Vec::new()),
            "|" => {
                let close = (index + 1..source.count()).find(|at| source.word(*at) == "|");
                self.next = close.unwrap_or(index) + 1;
                let names = (index + 1..self.next).filter(|at| source.is_name(*at));
                return self.function_body(value, names.collect());
            }
            "if" => loop {
                self.expression(0);
                let branch = self.block();
                self.classes.join(value, branch);
                if !self.skip("else") {
                    break;
                } else if !self.skip("if") {
                    let branch = self.block();
                    return self.classes.join(value, branch);
                }
            },
            "switch" => self.cases(value),
            "for" | "while" | "loop" | "do" => self.repetition(index, value),
            "try" => {
                let tried = self.block();
                self.skip("catch");
                if source.word(self.next) == "(" {
                    self.listed().into_iter().for_each(|it| _ = self.note(it, Use::Kept, index));
                }
                let caught = self.block();
                return self.classes.join(tried, caught);
            }
            word @ ("return" | "break" | "throw")
                if !matches!(source.word(self.next), ";" | "}" | "," | ")" | "") =>
            {
                let given = self.expression(0);
                match word {
                    "return" => self.classes.join_part(self.function, Part::Result, given),
                    "break" => _ = self.classes.join(self.repeated, given),
                    _ => _ = self.note(given, Use::Kept, index),
                }
            }
            _ => {}
        }
        value
    }

    fn cases(&mut self, value: Class) {
        let subject = self.expression(0);
        let end = self.source().inside(self.next).end;
        self.next += 1;
        while self.next < end {
            if self.skip("=>") {
                let result = self.statement();
                self.classes.join(value, result);
            } else if self.skip("if") {
                self.expression(0);
            } else if !self.skip(",") && !self.skip("|") {
                let pattern = self.operand();
                self.classes.join(subject, pattern);
            }
        }
        self.next = end + 1;
    }

    fn repetition(&mut self, index: usize, value: Class) {
        let (source, outer) = (self.source(), std::mem::replace(&mut self.repeated, value));
        if source.word(index) == "for" {
            let name = index + 1 + usize::from(source.word(index + 1) == "(");
            self.next = source.after(index + 1) + 1;
            let (item, list) = (self.class_of((self.file, name)), self.expression(0));
            self.note(list, Use::Read, index);
            self.classes.join_part(list, Part::Item, item);
        } else if source.word(index) == "while" {
            self.expression(0);
        }
        self.block();
        if source.word(index) == "do" {
            self.next += 1;
            self.expression(0);
        }
        self.repeated = outer;
    }
}
