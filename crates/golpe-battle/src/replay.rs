//! **Internal to Golpe: nothing here is a stable API.**
//!
//! What a battle looks like after some of its events. Replays need no rules, only this.

use crate::{
    Ability, Condition, Creature, Event, Item, Move, Pack, Scope, Side, Species, Stat, Status,
    Team, View, Who,
};

#[derive(Debug, Clone)]
pub struct Scene<'a> {
    teams: [&'a Team; 2],
    sides: [SideState<'a>; 2],
    pub field: Vec<Held<'a>>,
}

#[derive(Debug, Clone)]
pub struct SideState<'a> {
    pub active: Who,
    pub members: Vec<Member<'a>>,
    /// Those of the side, and of its position.
    pub conditions: Vec<Held<'a>>,
    pub has_used_tera: bool,
    /// Whether the viewer knows only what it has shown. Its HP is then in percent.
    pub has_secrets: bool,
    /// The members that are able to fight and have not been seen, beside `members`.
    pub unseen: usize,
    /// The active member as it was when it came in, in case it turns out to be another in disguise.
    as_it_entered: Member<'a>,
}

#[derive(Debug, Clone)]
pub struct Member<'a> {
    /// As its team has it.
    pub creature: &'a Creature,
    pub hp: u32,
    pub max_hp: u32,
    pub status: Option<Status>,
    pub item: Option<&'a Item>,
    pub is_terastallized: bool,
    /// The type that Tera has put in place of its own.
    tera_type: Option<String>,
    pub shape: Shape<'a>,
    /// What it goes back to when it leaves the field.
    lasting_shape: Shape<'a>,
    /// The stages that are not 0, in the order that they first moved.
    pub stages: Vec<(Stat, i8)>,
    pub is_confused: bool,
    pub conditions: Vec<Held<'a>>,
}

/// What rules can change of a creature while it is on the field.
#[derive(Debug, Clone)]
pub struct Shape<'a> {
    pub form: &'a Species,
    types: Vec<String>,
    pub ability: Option<&'a Ability>,
    pub moves: Vec<&'a Move>,
}

/// A condition that is in effect.
#[derive(Debug, Clone, Copy)]
pub struct Held<'a> {
    pub condition: &'a Condition,
    pub layers: u32,
    /// No event tells this, so only [`Scene::present`] has it.
    pub turns_left: Option<u32>,
}

impl<'a> Scene<'a> {
    /// The scene after the first `count` events of a battle that began with everyone unhurt.
    pub fn after(view: &View<'a>, count: usize) -> Self {
        let teams = Side::BOTH.map(|side| view.team(side));
        let sides = Side::BOTH.map(|side| SideState {
            active: Who::new(side, 0),
            members: view.team(side).members().iter().map(Member::unhurt).collect(),
            conditions: Vec::new(),
            has_used_tera: false,
            has_secrets: view.has_secrets() && side != view.side(),
            unseen: view.unseen(side),
            as_it_entered: Member::unhurt(&view.team(side).members()[0]),
        });
        let mut scene = Self { teams, sides, field: Vec::new() };
        view.events().iter().take(count).for_each(|event| scene.apply(event));
        scene
    }

    /// The scene after every event, with the turns that each condition has left.
    pub fn present(view: &View<'a>) -> Self {
        let count_turns = |conditions: &mut [Held], counted: Vec<crate::ActiveCondition>| {
            for held in conditions {
                let same = counted.iter().find(|active| held.is(active.condition()));
                held.turns_left = same.and_then(|active| active.turns_left());
            }
        };
        let mut scene = Self::after(view, usize::MAX);
        count_turns(&mut scene.field, view.field_conditions());
        for side in &mut scene.sides {
            count_turns(&mut side.conditions, view.side_conditions(side.active.side));
            count_turns(
                &mut side.members[side.active.member].conditions,
                view.conditions(side.active),
            );
            if side.has_secrets {
                // No event tells that a creature in disguise is less well than the one that it looks like.
                for (index, member) in side.members.iter_mut().enumerate() {
                    let who = Who::new(side.active.side, index);
                    (member.hp, member.status) = (view.hp(who), view.status(who));
                }
            }
        }
        scene
    }

    pub fn pack(&self, side: Side) -> &'a Pack {
        self.teams[side as usize].pack()
    }

    pub fn side(&self, side: Side) -> &SideState<'a> {
        &self.sides[side as usize]
    }

    pub fn member(&self, who: Who) -> &Member<'a> {
        &self.side(who.side).members[who.member]
    }

    pub fn active(&self, side: Side) -> &Member<'a> {
        self.member(self.side(side).active)
    }

    /// The condition of the field that is in a group, such as `weather`.
    pub fn field_condition(&self, group: &str) -> Option<&'a Condition> {
        self.field.iter().map(|held| held.condition).find(|row| row.group() == Some(group))
    }

    pub fn apply(&mut self, event: &Event) {
        let Some(who) = event.who() else { return };
        let pack = self.pack(who.side);
        match *event {
            Event::Switched { .. } => {
                let side = &mut self.sides[who.side as usize];
                side.members[side.active.member].leave();
                side.active = who;
                side.as_it_entered = side.members[who.member].clone();
            }
            Event::Unmasked { .. } => self.sides[who.side as usize].unmask(who),
            Event::ConditionStarted { ref name, scope, layers, .. } => {
                let Some(condition) = pack.get_condition(name) else { return };
                let conditions = self.conditions_mut(who, scope);
                match conditions.iter_mut().find(|held| held.is(condition)) {
                    Some(held) => held.layers = layers,
                    None => conditions.push(Held { condition, layers, turns_left: None }),
                }
            }
            Event::ConditionEnded { ref name, scope, .. } => {
                self.conditions_mut(who, scope)
                    .retain(|held| held.condition.name().as_str() != name);
            }
            Event::Transformed { into, .. } => {
                let Some(model) = self.side(into.side).members.get(into.member) else { return };
                let shape =
                    Shape { ability: self.member(who).shape.ability, ..model.shape.clone() };
                self.member_mut(who).shape = shape;
            }
            Event::Terastallized { .. } => {
                self.sides[who.side as usize].has_used_tera = true;
                self.member_mut(who).apply(event, pack);
            }
            _ => self.member_mut(who).apply(event, pack),
        }
    }

    fn member_mut(&mut self, who: Who) -> &mut Member<'a> {
        &mut self.sides[who.side as usize].members[who.member]
    }

    fn conditions_mut(&mut self, who: Who, scope: Scope) -> &mut Vec<Held<'a>> {
        match scope {
            Scope::Field => &mut self.field,
            Scope::Side | Scope::Position => &mut self.sides[who.side as usize].conditions,
            _ => &mut self.member_mut(who).conditions,
        }
    }
}

impl SideState<'_> {
    /// Gives to the true creature what has befallen the one that it was taken for.
    fn unmask(&mut self, who: Who) {
        if who == self.active {
            return;
        }
        let taken_for =
            std::mem::replace(&mut self.members[self.active.member], self.as_it_entered.clone());
        let Member { creature, item, shape, lasting_shape, .. } = self.members[who.member].clone();
        self.members[who.member] = Member { creature, item, shape, lasting_shape, ..taken_for };
        self.active = who;
    }
}

impl<'a> Member<'a> {
    fn unhurt(creature: &'a Creature) -> Self {
        let shape = Shape {
            form: creature.species(),
            types: creature.species().types().to_vec(),
            ability: creature.ability(),
            moves: creature.moves().iter().collect(),
        };
        Self {
            creature,
            hp: creature.max_hp(),
            max_hp: creature.max_hp(),
            status: None,
            item: creature.item(),
            is_terastallized: false,
            tera_type: None,
            lasting_shape: shape.clone(),
            shape,
            stages: Vec::new(),
            is_confused: false,
            conditions: Vec::new(),
        }
    }

    /// The names of its types.
    pub fn types(&self) -> &[String] {
        if self.tera_type.is_some() { self.tera_type.as_slice() } else { &self.shape.types }
    }

    /// Its share of its HP, from 0 to 1.
    pub fn health(&self) -> f64 {
        f64::from(self.hp) / f64::from(self.max_hp)
    }

    /// The form that it has, unless that is the one that its team names.
    pub fn other_form(&self) -> Option<&'a Species> {
        Some(self.shape.form).filter(|form| form.name() != self.creature.species().name())
    }

    fn apply(&mut self, event: &Event, pack: &'a Pack) {
        match *event {
            Event::Fainted { .. } => self.faint(),
            Event::Hit { hp, .. }
            | Event::Hurt { hp, .. }
            | Event::Healed { hp, .. }
            | Event::Revived { hp, .. } => self.hp = hp,
            Event::Afflicted { status, .. } => self.status = Some(status),
            Event::Recovered { .. } => self.status = None,
            Event::Confused { .. } => self.is_confused = true,
            Event::Unconfused { .. } => self.is_confused = false,
            Event::Staged { stat, stage, .. } => self.set_stage(stat, stage),
            Event::ItemLost { .. } => self.item = None,
            Event::ItemGained { ref name, .. } => self.item = pack.get_item(name),
            Event::AbilityChanged { ref name, .. } => self.shape.ability = pack.get_ability(name),
            Event::TypesChanged { ref types, .. } => self.shape.types.clone_from(types),
            Event::Terastallized { ref name, keeps_types, .. } => {
                self.is_terastallized = true;
                self.tera_type = (!keeps_types).then(|| name.clone());
                // A third type, which a move has added, goes.
                self.shape.types.truncate(2);
            }
            Event::FormChanged { ref name, hp, max_hp, is_lasting, .. } => {
                self.hp = hp;
                self.max_hp = max_hp;
                let Some(form) = pack.get_species(name) else { return };
                self.shape.take_form(form);
                if is_lasting {
                    self.lasting_shape.take_form(form);
                    self.lasting_shape.ability =
                        form.abilities().iter().find_map(|name| pack.get_ability(name));
                }
            }
            Event::Learnt { slot, ref name, is_lasting, .. } => {
                let Some(learnt) = pack.get_move(name) else { return };
                self.shape.learn(slot, learnt);
                if is_lasting {
                    self.lasting_shape.learn(slot, learnt);
                }
            }
            _ => {}
        }
    }

    fn set_stage(&mut self, stat: Stat, stage: i8) {
        match self.stages.iter_mut().find(|(moved, _)| *moved == stat) {
            Some(entry) => entry.1 = stage,
            None => self.stages.push((stat, stage)),
        }
        self.stages.retain(|&(_, stage)| stage != 0);
    }

    fn leave(&mut self) {
        if self.hp == 0 {
            self.status = None;
            self.conditions.clear();
        }
        self.shape = self.lasting_shape.clone();
        self.stages.clear();
        self.is_confused = false;
        self.conditions.retain(|held| held.condition.scope() == Scope::Status);
    }

    /// Tera ends, and so does any lasting form of a creature that had used it.
    fn faint(&mut self) {
        if std::mem::take(&mut self.is_terastallized) {
            self.tera_type = None;
            self.max_hp = self.creature.max_hp();
            self.lasting_shape.take_form(self.creature.species());
            self.lasting_shape.ability = self.creature.ability();
        }
        self.hp = 0;
        self.leave();
    }
}

impl<'a> Shape<'a> {
    fn take_form(&mut self, form: &'a Species) {
        self.form = form;
        self.types = form.types().to_vec();
    }

    fn learn(&mut self, slot: usize, learnt: &'a Move) {
        if let Some(known) = self.moves.get_mut(slot) {
            *known = learnt;
        }
    }
}

impl Held<'_> {
    fn is(&self, condition: &Condition) -> bool {
        self.condition.name() == condition.name()
    }
}
