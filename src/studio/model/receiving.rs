//! What Open does with a file: it finds out whose the work is, and asks where that is not known.

use super::lineage::Relation;
use super::register::{Sender, look_alike};
use super::transfer::{self, Arrival, Outcome, Parcel, saved_data};
use super::{Choice, Command, Destination, Dialog, Model, PeopleCommand, ReceiveCommand, Which};
use crate::classroom::hand_in::Person;
use crate::messages::{Problem, people as say, studio};
use std::rc::Rc;

impl Model {
    pub(super) fn run_on_arrival(&mut self, command: ReceiveCommand) -> Result<(), Problem> {
        match command {
            ReceiveCommand::Receive(arrival) => self.receive(arrival)?,
            ReceiveCommand::TakeIn(arrival) => self.take_in(&arrival, &arrival.parcels, &[]),
            ReceiveCommand::Identify { stranger, as_owner_of: Some(shelf) } => {
                self.identify(stranger, &shelf)?;
            }
            ReceiveCommand::Identify { stranger, as_owner_of: None } => {
                self.change_register(|all| all.shelf_for(&[stranger]))?;
            }
            ReceiveCommand::Claim(guest) => self.claim(guest)?,
            ReceiveCommand::Resolve { divergence, take_theirs } => {
                let outcome = transfer::resolve(&mut *self.workspace, &divergence, take_theirs)?;
                self.notices.tell(say::one_cart_again(divergence.name.as_str()));
                self.mention_saves(outcome.saves_differ);
            }
            ReceiveCommand::BringBackSaves(backup) => {
                saved_data::bring_back(&mut *self.workspace, &backup)?;
                self.dialog = None;
                self.notices.tell(say::saves_are_back());
            }
        }
        if self.open.is_none() && self.workspace.is_ready() {
            self.refresh_shelf();
        }
        Ok(())
    }

    /// Whether a guest could be the user's own work, for all that it says.
    pub fn may_claim(&self, guest: &Parcel) -> bool {
        let owner = self.owner();
        let may_be_ours = |person: &Person| {
            let is_alike = |ours: &Person| look_alike(&ours.name, &person.name);
            let is_a_stranger = self.register.recognise(person, &Sender::default()).is_none();
            let could_be = !owner.has_a_name() || owner.people.iter().any(is_alike);
            is_a_stranger && (person.name.is_empty() || could_be)
        };
        match &guest.sender {
            Some(sender) => sender.people.iter().any(may_be_ours),
            None => !guest.kept.is_empty(),
        }
    }

    fn receive(&mut self, arrival: Rc<Arrival>) -> Result<(), Problem> {
        self.read_register();
        if let Some(sender) = &arrival.shelf_of {
            return self.receive_shelf(sender, &arrival);
        }
        if self.greets_before(ReceiveCommand::Receive(arrival.clone())) {
            return Ok(());
        }
        let (mut own, mut unsigned, mut guests) = (Vec::new(), Vec::new(), Vec::new());
        for parcel in arrival.parcels.iter().cloned() {
            match &parcel.sender {
                Some(sender) if self.is_from_the_owner(sender) => own.push(parcel),
                None if parcel.predates_people => unsigned.push(parcel),
                Some(_) | None => guests.push(parcel),
            }
        }
        self.take_in(&arrival, &own, &unsigned);
        match &guests[..] {
            [] => {}
            [guest] if arrival.parcels.len() == 1 => self.open_guest(guest.clone()),
            several => {
                several.iter().for_each(|guest| self.shelf.welcome(guest.clone()));
                self.notices.tell(say::guests_came(several.len()));
            }
        }
        Ok(())
    }

    fn is_from_the_owner(&self, sender: &Sender) -> bool {
        let known = sender.people.iter().filter_map(|it| self.register.recognise(it, sender));
        known.into_iter().any(|person| self.owner().includes(person))
    }

    /// A whole shelf goes to the shelf of the same people, whoever is working at the moment.
    fn receive_shelf(&mut self, sender: &Sender, arrival: &Rc<Arrival>) -> Result<(), Problem> {
        let (is_alone, owner_before) = (sender.people.len() == 1, self.owner());
        let mut people = Vec::new();
        for person in &sender.people {
            if let Some(known) = self.register.recognise(person, sender).cloned() {
                people.push(self.bring_up_to_date(known, person, sender)?);
            } else if is_alone && !self.owner().has_a_name() && self.is_shelf_unused() {
                self.identify(person.clone(), &self.shelf.id.clone())?;
                people.push(person.clone());
            } else if let Some(shelf) = self.shelf_that_could_be_of(person, is_alone) {
                self.ask_if_same(person, shelf, arrival);
                return Ok(());
            } else {
                people.push(person.clone());
            }
        }
        let shelf = self.change_register(|all| all.shelf_for(&people))?;
        let owner = self.register.owner(&shelf);
        let notice = (owner.name() != owner_before.name() || shelf != self.shelf.id)
            .then(|| Command::Tell(say::shelf_is_open(owner.name())));
        let take_in = ReceiveCommand::TakeIn(arrival.clone()).into();
        let take_in = Command::Many(notice.into_iter().chain([take_in]).collect());
        self.after_greeting = None;
        if shelf == self.shelf.id {
            self.run(Command::Many(vec![PeopleCommand::Confirm.into(), take_in]));
        } else {
            self.run(Destination::ShelfOf { shelf, then: Some(Box::new(take_in)) });
        }
        Ok(())
    }

    /// They may have given their name, and so got a new id, on the other computer.
    fn bring_up_to_date(
        &mut self,
        known: Person,
        theirs: &Person,
        sender: &Sender,
    ) -> Result<Person, Problem> {
        if known.id.as_ref().is_none_or(|id| !sender.earlier_ids.contains_key(id)) {
            return Ok(known);
        }
        let name = if known.name.is_empty() { &theirs.name } else { &known.name };
        let person = Person { name: name.clone(), id: theirs.id.clone() };
        self.change_register(|all| all.replace(&known, &person))?;
        Ok(person)
    }

    /// Someone here whose id differs only because they began on each computer by themselves.
    fn shelf_that_could_be_of(&self, stranger: &Person, is_alone: bool) -> Option<String> {
        let mut alone = self.register.present().filter(|owner| owner.people.len() == 1);
        let namesake = alone
            .find(|owner| owner.has_a_name() && look_alike(&owner.people[0].name, &stranger.name));
        let owner = self.owner();
        let lacks_a_name = stranger.name.is_empty() || !owner.has_a_name();
        let could_be_here = is_alone && owner.people.len() == 1 && lacks_a_name;
        namesake.map(|owner| owner.shelf.clone()).or(could_be_here.then_some(owner.shelf))
    }

    fn ask_if_same(&mut self, stranger: &Person, shelf: String, arrival: &Rc<Arrival>) {
        let here = self.register.owner(&shelf);
        let question = match (stranger.name.is_empty(), here.has_a_name()) {
            (false, true) => say::same_as_namesake(stranger.name.as_str()),
            (false, false) => say::same_as_nameless(stranger.name.as_str()),
            (true, true) => say::nameless_is_yours(here.name()),
            (true, false) => say::both_nameless(),
        };
        let answer = |as_owner_of| {
            let identify = ReceiveCommand::Identify { stranger: stranger.clone(), as_owner_of };
            Command::Many(vec![identify.into(), ReceiveCommand::Receive(arrival.clone()).into()])
        };
        let answers =
            vec![(say::same_person(), answer(Some(shelf))), (say::two_people(), answer(None))];
        self.dialog = Some(Dialog::Choice(Choice { title: say::whose_work(), question, answers }));
    }

    /// Both ids stay theirs. The one that goes into files from now on is the named stranger's, so
    /// that the two computers come to agree.
    fn identify(&mut self, stranger: Person, shelf: &str) -> Result<(), Problem> {
        self.change_register(|all| {
            let here = all.owner(shelf).people.swap_remove(0);
            match (stranger.name.is_empty(), here.name.is_empty()) {
                (true, false) => all.replace(&stranger, &here),
                (false, false) => all.identify(shelf, &Person { id: stranger.id, ..here }),
                (_, true) => all.identify(shelf, &stranger),
            }
        })
    }

    fn claim(&mut self, guest: Rc<Parcel>) -> Result<(), Problem> {
        if let Some([stranger]) = guest.sender.as_ref().map(|sender| &sender.people[..])
            && stranger.id.is_some()
            && self.owner().people.len() == 1
        {
            self.identify(stranger.clone(), &self.shelf.id.clone())?;
        }
        self.shelf.guests.retain(|other| *other != guest);
        self.forget_words_on_guests();
        let arrival = Arrival { parcels: vec![guest], ..Arrival::default() };
        self.take_in(&arrival, &arrival.parcels, &[]);
        Ok(())
    }

    fn take_in(&mut self, arrival: &Arrival, own: &[Rc<Parcel>], unsigned: &[Rc<Parcel>]) {
        // It may bring later work for the very cart that is open.
        self.close_cart();
        let mut results = transfer::take_in(&mut *self.workspace, own, true);
        results.extend(transfer::take_in(&mut *self.workspace, unsigned, false));
        let mut outcomes = Vec::new();
        for (parcel, result) in own.iter().chain(unsigned).zip(results) {
            let Some(outcome) = self.notices.report(result) else { continue };
            if parcel.was_worked_on_last && matches!(outcome.relation, None | Some(Relation::Later))
            {
                self.remember_last_cart(&outcome.address);
            }
            outcomes.push(outcome);
        }
        self.tell_of(&outcomes);
        let saves_differ = self.bring_in_loose_saves(arrival);
        self.mention_saves(saves_differ || outcomes.iter().any(|outcome| outcome.saves_differ));
        arrival.problems.iter().for_each(|problem| self.notices.complain(problem));
        let only =
            outcomes.first().filter(|_| arrival.parcels.len() == 1).map(|it| it.address.clone());
        let divergences: Vec<_> =
            outcomes.into_iter().filter_map(|outcome| outcome.divergence.map(Rc::new)).collect();
        if !divergences.is_empty() {
            self.dialog = Some(Dialog::Diverged(divergences));
        } else if let Some(address) = only {
            self.run(Destination::Play(Which::Stored(address)));
        }
    }

    /// True if some of it has become a backup.
    fn bring_in_loose_saves(&mut self, arrival: &Arrival) -> bool {
        let mut files: Vec<&str> =
            arrival.saves.keys().map(|name| saved_data::original_of(name)).collect();
        files.dedup();
        let mut differs = false;
        for file in files {
            let brought =
                saved_data::bring_in(&mut *self.workspace, (&arrival.saves, file), file, false);
            differs |= self.notices.report(brought).unwrap_or(false);
        }
        differs
    }

    fn tell_of(&mut self, outcomes: &[Outcome]) {
        let count = |relation| outcomes.iter().filter(|it| it.relation == relation).count();
        let (added, later) = (count(None), count(Some(Relation::Later)));
        let earlier = count(Some(Relation::Earlier));
        if later > 0 {
            self.notices.tell(say::later_work_came(later));
        }
        if added > 1 || added == 1 && outcomes.len() > 1 {
            self.notices.tell(studio::carts_opened(added));
        } else if earlier > 0 && added + later == 0 {
            self.notices.tell(say::earlier_work_came());
        } else if count(Some(Relation::Same)) == outcomes.len().max(1) {
            self.notices.tell(say::nothing_new_came());
        }
    }

    fn mention_saves(&mut self, saves_differ: bool) {
        if saves_differ {
            self.notices.tell(say::saves_differ());
        }
    }
}
