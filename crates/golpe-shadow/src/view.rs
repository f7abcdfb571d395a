use crate::round::{RESISTANCE, after_card, after_round};
use crate::{Act, Creature, Event, Mode, Outcome};

/// What the player does.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Choice {
    /// Attack this round.
    Attack,
    /// Defend this round.
    Defend,
    /// Play the card, YoSeQuienEres, which costs no round.
    Guess(Creature),
}

golpe_text::coded! {
    /// Why a choice is refused. A refused choice changes nothing.
    pub enum ChoiceError {
        Unknown { text: String } = "unknown_choice": "`{text}` is not a choice; write attack, defend or guess NAME",
        UnknownName { name: String, nearest: String } = "unknown_creature":
            "there is no creature `{name}`; nearest: {nearest}",
        OwnCreature { name: String } = "own_creature": "{name} is your own creature, so it is not the shadow",
        CardSpent = "card_spent": "the card has been played",
        DefendedLast = "defended_last": "nobody may defend twice running",
        Over = "fight_over": "the fight is over",
    }
}

impl std::str::FromStr for Choice {
    type Err = ChoiceError;

    /// Reads `attack`, `defend` or `guess NAME`, in any case.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.trim();
        let (verb, name) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
        match (verb.to_lowercase().as_str(), name.trim()) {
            ("attack", "") => Ok(Self::Attack),
            ("defend", "") => Ok(Self::Defend),
            ("guess", name) => Creature::named(name).map(Self::Guess).ok_or_else(|| {
                let nearest = golpe_text::nearest(name, Creature::ALL.map(Creature::name));
                ChoiceError::UnknownName { name: name.to_owned(), nearest }
            }),
            _ => Err(ChoiceError::Unknown { text: text.to_owned() }),
        }
    }
}

impl std::fmt::Display for Choice {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Attack => f.write_str("attack"),
            Self::Defend => f.write_str("defend"),
            Self::Guess(creature) => write!(f, "guess {creature}"),
        }
    }
}

/// A fight as the player may see it. It is made from the public events alone, so it has no place for
/// the secret.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct View {
    you: Creature,
    mode: Mode,
    events: Vec<Event>,
    resistances: [u8; 2],
    opponent: Option<Creature>,
    has_card: bool,
    /// Who defended in the last round.
    defended: [bool; 2],
}

impl View {
    /// A fight before its first round.
    pub fn opening(you: Creature, mode: Mode) -> Self {
        let (resistances, defended) = ([RESISTANCE; 2], [false; 2]);
        Self {
            you,
            mode,
            events: Vec::new(),
            resistances,
            opponent: None,
            has_card: true,
            defended,
        }
    }

    /// The player's creature.
    pub fn you(&self) -> Creature {
        self.you
    }

    /// The opponent, once it is revealed.
    pub fn opponent(&self) -> Option<Creature> {
        self.opponent
    }

    /// The rules and the rival.
    pub fn mode(&self) -> Mode {
        self.mode
    }

    /// The player's resistance and the opponent's.
    pub fn resistances(&self) -> [u8; 2] {
        self.resistances
    }

    /// Whether the card is still to be played.
    pub fn has_card(&self) -> bool {
        self.has_card
    }

    /// What a wrong card would leave the player, and what a right one would leave the opponent.
    pub fn card_stakes(&self) -> [u8; 2] {
        [after_card(self.resistances, false)[0], after_card(self.resistances, true)[1]]
    }

    /// How the fight ended, or `None` while it goes on.
    pub fn result(&self) -> Option<Outcome> {
        Outcome::at(self.resistances)
    }

    /// Everything that has happened, in order.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// The view as it was after the first `events` of them.
    pub fn earlier(&self, events: usize) -> Self {
        let mut earlier = Self::opening(self.you, self.mode);
        for &event in self.events.iter().take(events) {
            earlier.record(event);
        }
        earlier
    }

    /// What the player may choose now.
    pub fn choices(&self) -> Vec<Choice> {
        let all =
            [Choice::Attack, Choice::Defend].into_iter().chain(Creature::ALL.map(Choice::Guess));
        all.filter(|&choice| self.check(choice).is_ok()).collect()
    }

    /// Says why a choice would be refused, if it would.
    pub fn check(&self, choice: Choice) -> Result<(), ChoiceError> {
        match choice {
            _ if self.result().is_some() => Err(ChoiceError::Over),
            Choice::Defend if !self.may_defend()[0] => Err(ChoiceError::DefendedLast),
            Choice::Guess(_) if !self.has_card => Err(ChoiceError::CardSpent),
            Choice::Guess(named) if named == self.you => {
                Err(ChoiceError::OwnCreature { name: named.to_string() })
            }
            _ => Ok(()),
        }
    }

    pub(crate) fn may_defend(&self) -> [bool; 2] {
        self.defended.map(|defended| !defended || self.mode != Mode::Riposte)
    }

    /// What the computer, fighting as `own`, sees: both creatures, and no card.
    pub(crate) fn mirrored(&self, own: Creature) -> Self {
        let ([mine, theirs], [i_did, they_did]) = (self.resistances, self.defended);
        Self {
            resistances: [theirs, mine],
            opponent: Some(self.you),
            has_card: false,
            defended: [they_did, i_did],
            ..Self::opening(own, self.mode)
        }
    }

    /// The position alone, which is cheap to copy however long the fight.
    pub(crate) fn without_events(&self) -> Self {
        Self { events: Vec::new(), ..*self }
    }

    pub(crate) fn record_round(&mut self, acts: [Act; 2]) {
        let resistances = after_round(self.resistances, acts, self.mode);
        self.record(Event::Round { you: acts[0], opponent: acts[1], resistances });
    }

    pub(crate) fn record_card(&mut self, guess: Creature, right: bool) {
        self.record(Event::Card { guess, right, resistances: after_card(self.resistances, right) });
        if right {
            self.record(Event::Revealed { creature: guess });
        }
    }

    pub(crate) fn record(&mut self, event: Event) {
        match event {
            Event::Round { you, opponent, resistances } => {
                (self.resistances, self.defended) =
                    (resistances, [you, opponent].map(|it| !it.is_attack()));
            }
            Event::Card { resistances, .. } => {
                (self.resistances, self.has_card) = (resistances, false)
            }
            Event::Revealed { creature } => self.opponent = Some(creature),
            Event::Ended { .. } => {}
        }
        self.events.push(event);
    }

    /// Calls `visit` with each event and the view just before it.
    pub(crate) fn retrace(&self, mut visit: impl FnMut(&Self, Event)) {
        let mut before = Self::opening(self.you, self.mode);
        for &event in &self.events {
            visit(&before, event);
            before.record(event);
        }
    }
}
