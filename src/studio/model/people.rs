//! Asking who is working, and going from one person's shelf to another's.

use super::register::{FIRST_SHELF, Owner, Register, look_alike, new_id};
use super::shelf::Shelf;
use super::{Command, Destination, Dialog, Model, PeopleCommand, Preferences, Question, transfer};
use crate::classroom::hand_in::Person;
use crate::messages::{Problem, Text, people as say, shorten};

const LONGEST_NAME: usize = 80;

impl Model {
    /// Whose shelf is open.
    pub fn owner(&self) -> Owner {
        self.register.owner(&self.shelf.id)
    }

    pub(super) fn run_on_people(&mut self, command: PeopleCommand) -> Result<(), Problem> {
        match command {
            PeopleCommand::Confirm => self.confirm(),
            PeopleCommand::Enter => self.enter_shelf(),
            PeopleCommand::AskName(then) => self.ask_name(*then),
            PeopleCommand::AskRename(person) => self.ask_rename(person),
            PeopleCommand::AskNewPerson => {
                let welcome = |_: &mut Self, person| Ok(PeopleCommand::WorkAlone(person).into());
                self.ask_for_newcomer(say::name_the_pupil(), welcome);
            }
            PeopleCommand::WorkAlone(person) => {
                let shelf = self.change_register(|all| all.shelf_for(&[person]))?;
                self.run(Destination::ShelfOf { shelf, then: None });
            }
            PeopleCommand::AskNewPartner => {
                self.ask_for_newcomer(say::name_the_partner(), |model, person| {
                    model.change_register(|all| all.shelf_for(std::slice::from_ref(&person)))?;
                    Ok(PeopleCommand::PairWith(person).into())
                });
            }
            PeopleCommand::PairWith(partner) => self.pair_with(partner)?,
            PeopleCommand::SetPrivate(is_private) => {
                self.change_register(|all| all.is_private = is_private)?;
            }
            PeopleCommand::Restore(shelf) => {
                self.change_register(|all| all.owner_mut(&shelf).removed = None)?;
                self.dialog = Some(Dialog::People);
            }
            PeopleCommand::Erase(shelf) => {
                // Another window may have brought them back since this one showed the bin.
                if Register::read(&*self.workspace)?.owner(&shelf).removed.is_some() {
                    self.workspace.erase_shelf(&shelf)?;
                    self.change_register(|all| all.forget(&shelf))?;
                }
            }
        }
        Ok(())
    }

    /// Opens the shelf of whoever was here last. Nothing on it opens until they have said that it is them.
    pub(super) fn greet(&mut self) {
        self.name_from_preferences();
        // A page of format 1 that is still in use can put work on a first shelf that was erased.
        let is_first_open =
            self.workspace.carts().first().and_then(|it| self.workspace.shelf_of(it));
        if self.workspace.people().is_some() && is_first_open.as_deref() == Some(FIRST_SHELF) {
            self.change_register(|_| ()).ok();
        }
        self.read_register();
        self.is_confirmed = !self.register.is_shared();
        self.open_shelf(self.register.last.clone());
    }

    pub(super) fn read_register(&mut self) {
        let register = Register::read(&*self.workspace);
        if let Some(register) = self.notices.report(register) {
            self.register = register;
        }
    }

    pub(super) fn change_register<T>(
        &mut self,
        change: impl FnOnce(&mut Register) -> T,
    ) -> Result<T, Problem> {
        let is_used = !self.is_shelf_unused();
        let (register, result) = Register::change(&mut *self.workspace, |register| {
            // Work that was done before anyone gave a name must stay within reach.
            if is_used {
                register.owner_mut(&self.shelf.id);
            }
            change(register)
        })?;
        self.register = register;
        Ok(result)
    }

    pub(super) fn is_shelf_unused(&self) -> bool {
        let workspace = &self.workspace;
        workspace.carts().is_empty()
            && workspace.discarded().is_empty()
            && workspace.saves().is_empty()
    }

    pub(super) fn go_to_shelf_of(&mut self, shelf: String) {
        self.close_cart();
        self.grading = None;
        self.notices.dismiss();
        // Which shelf is offered first next time is not worth a complaint.
        self.change_register(|all| all.last.clone_from(&shelf)).ok();
        self.open_shelf(shelf);
    }

    fn open_shelf(&mut self, id: String) {
        self.workspace.open_shelf(&id);
        self.shelf = Shelf::new(id, self.shelf.exported.take());
        self.run(PeopleCommand::Enter);
    }

    /// Muting in one window silences another as soon as that is used. True if it has.
    pub fn follow_mute(&mut self) -> bool {
        let follows = !self.preferences.is_muted
            && self.workspace.is_ready()
            && Preferences::read(self.workspace.preferences().as_deref()).is_muted;
        self.preferences.is_muted |= follows;
        follows
    }

    fn enter_shelf(&mut self) {
        let was_muted = self.preferences.is_muted;
        match self.workspace.preferences() {
            Some(stored) => self.preferences = Preferences::read(Some(&stored)),
            None => {
                // A newcomer begins with the size, the volume and the language in which they were asked.
                let inherited = Preferences { last_cart: None, ..self.preferences.clone() };
                self.preferences = Preferences::read(None);
                if inherited != self.preferences {
                    self.prefer(inherited);
                }
            }
        }
        // Only a click on Mute lets the sound out of a muted computer, whoever comes next.
        if was_muted && !self.preferences.is_muted {
            self.prefer(Preferences { is_muted: true, ..self.preferences.clone() });
        }
        self.choose_language();
    }

    /// True if the command has to wait until the user has said who they are.
    pub(super) fn greets_before(&mut self, command: impl Into<Command>) -> bool {
        if !self.is_confirmed {
            self.after_greeting = Some(command.into());
            self.dialog = Some(Dialog::Greeting);
        }
        !self.is_confirmed
    }

    fn confirm(&mut self) {
        self.is_confirmed = true;
        self.dialog = None;
        if let Some(command) = self.after_greeting.take() {
            self.run(command);
        }
    }

    /// Preferences of format 1 hold the name that work was handed in under.
    fn name_from_preferences(&mut self) {
        let name = self.workspace.preferences().and_then(|json| Preferences::pupil_in(&json));
        if let Some(name) = name.filter(|_| self.workspace.people().is_none()) {
            let person = Person { name, id: Some(new_id(&*self.workspace)) };
            let named = self.change_register(|all| all.identify(FIRST_SHELF, &person));
            self.notices.report(named);
        }
    }

    fn ask_name(&mut self, then: Command) {
        self.read_register();
        if self.owner().has_a_name() {
            return self.run(then);
        }
        // The id is new, since the nameless one may have come in a download that a whole class got.
        self.ask_for_newcomer(say::name_the_pupil(), move |model, person| {
            let shelf = model.shelf.id.clone();
            model.change_register(|all| all.identify(&shelf, &person))?;
            Ok(then.clone())
        });
    }

    fn ask_for_newcomer(
        &mut self,
        title: Text,
        welcome: impl Fn(&mut Self, Person) -> Result<Command, Problem> + 'static,
    ) {
        self.run(Question::new(title, "", move |typed, model| {
            let name = model.free_name(typed, None)?;
            let id = Some(new_id(&*model.workspace));
            welcome(model, Person { name, id })
        }));
    }

    fn ask_rename(&mut self, person: Person) {
        let title = say::correct_the_name(person.name.as_str());
        self.run(Question::new(title, person.name.clone(), move |typed, model| {
            let renamed = Person { name: model.free_name(typed, Some(&person))?, ..person.clone() };
            model.change_register(|all| all.replace(&person, &renamed))?;
            Ok(Dialog::People.into())
        }));
    }

    /// Two people of one name could not be told apart in the list.
    fn free_name(&mut self, typed: &str, renamed: Option<&Person>) -> Result<String, Problem> {
        if !typed.chars().any(char::is_alphanumeric) {
            return Err(say::no_name());
        }
        self.read_register();
        let mut others = self.register.people().into_iter().filter(|it| Some(*it) != renamed);
        match others.find(|other| look_alike(&other.name, typed)) {
            Some(other) => Err(say::name_in_use(other.name.as_str())),
            None => Ok(shorten(typed, LONGEST_NAME)),
        }
    }

    /// The cart that is open goes along, since a pair often remembers to say so only at the end.
    fn pair_with(&mut self, partner: Person) -> Result<(), Problem> {
        let people = [self.owner().people, vec![partner]].concat();
        let shelf = self.change_register(|all| all.shelf_for(&people))?;
        let mut then = None;
        if let Some(cart) = self.own_address() {
            let (_, zip) = transfer::download_cart(&mut *self.workspace, &self.shelf.id, &cart)?;
            then = Some(Box::new(Destination::Files(vec![("cart.zip".into(), zip)].into()).into()));
        }
        self.run(Destination::ShelfOf { shelf, then });
        Ok(())
    }

    /// Puts those whose shelf is open in the bin, with all that is on it.
    pub(super) fn remove_owner(&mut self) -> Result<(), Problem> {
        let (Owner { shelf, .. }, name) = (self.owner(), self.owner().name());
        let now = self.workspace.seconds();
        self.change_register(|all| all.owner_mut(&shelf).removed = Some(now))?;
        let next = self.register.present().next().map(|owner| owner.shelf.clone());
        self.is_confirmed = next.is_none();
        self.go_to_shelf_of(next.unwrap_or_else(|| new_id(&*self.workspace)));
        self.notices.tell(say::person_removed(name));
        Ok(())
    }
}
