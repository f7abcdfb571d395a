//! What a battle looks like after some of its events. Replays need no rules, only this.

use golpe_battle::{Event, Side, Stat, Status, View, Who};

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Scene([Corner; 2]);

/// One side of a scene.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Corner {
    pub active: Who,
    pub hp: Vec<u32>,
    pub statuses: Vec<Option<Status>>,
    /// The stages that are not 0, in the order that they first moved.
    pub stages: Vec<(Stat, i8)>,
    pub confused: bool,
}

impl Scene {
    /// The scene after the first `count` events of a battle that began with everyone unhurt.
    pub(crate) fn after(view: &View, count: usize) -> Self {
        let mut scene = Self(Side::BOTH.map(|side| {
            let hp: Vec<_> = view.team(side).members().iter().map(|it| it.max_hp()).collect();
            Corner {
                active: Who::new(side, 0),
                statuses: vec![None; hp.len()],
                hp,
                stages: Vec::new(),
                confused: false,
            }
        }));
        view.events().iter().take(count).for_each(|event| scene.apply(event));
        scene
    }

    pub(crate) fn corner(&self, side: Side) -> &Corner {
        &self.0[side as usize]
    }

    pub(crate) fn apply(&mut self, event: &Event) {
        let Some(who) = event.who() else { return };
        let corner = &mut self.0[who.side as usize];
        match *event {
            Event::Switched { .. } | Event::Fainted { .. } => {
                (corner.active, corner.stages, corner.confused) = (who, Vec::new(), false);
                corner.statuses[who.member].take_if(|_| corner.hp[who.member] == 0);
            }
            Event::Hit { hp, .. } | Event::Hurt { hp, .. } | Event::Healed { hp, .. } => {
                corner.hp[who.member] = hp
            }
            Event::Afflicted { status, .. } => corner.statuses[who.member] = Some(status),
            Event::Recovered { .. } => corner.statuses[who.member] = None,
            Event::Confused { .. } => corner.confused = true,
            Event::Unconfused { .. } => corner.confused = false,
            Event::Staged { stat, stage, .. } => {
                match corner.stages.iter_mut().find(|(moved, _)| *moved == stat) {
                    Some(entry) => entry.1 = stage,
                    None => corner.stages.push((stat, stage)),
                }
                corner.stages.retain(|&(_, stage)| stage != 0);
            }
            _ => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use golpe_battle::{Battle, Bot, Strategy, Team};

    use super::*;

    #[test]
    fn the_events_alone_rebuild_what_the_engine_holds() {
        let paste = "Mew\n- Confuse Ray\n- Scald\n- U-turn\n- Giga Drain\nAmoonguss\n- Spore\n- Toxic\n- Growth";
        let team = Team::read(&golpe_packs::gen9(), paste).unwrap();
        for seed in 0..10 {
            let (mut battle, mut bot) =
                (Battle::new(&team, &team, seed).unwrap(), Strategy::Random.bot(seed));
            while let Some(side) =
                Side::BOTH.into_iter().find(|&side| !battle.choices(side).is_empty())
            {
                battle.choose(side, bot.choose(&battle.view(side))).unwrap();
                let view = battle.view(side);
                let (corner, who) =
                    (Scene::after(&view, usize::MAX).corner(side).clone(), view.active(side));
                let seen = (
                    corner.active,
                    corner.hp[who.member],
                    corner.statuses[who.member],
                    corner.confused,
                );
                assert_eq!(seen, (who, view.hp(who), view.status(who), view.is_confused(who)));
                let stage =
                    |stat| corner.stages.iter().find(|it| it.0 == stat).map_or(0, |it| it.1);
                assert!(Stat::STAGED.iter().all(|&stat| stage(stat) == view.stage(who, stat)));
            }
        }
    }
}
