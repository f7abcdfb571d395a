//! A bot of one's own, which looks one turn ahead with the exact chances, against `random`.

use golpe_battle::{
    Battle, Bot, Choice, Move, Outcome, Pack, Rules, Side, Species, Strategy, Team, Type, View, Who,
};

/// Chooses whatever leaves it furthest ahead in HP, on average over the foe's choices.
struct OneTurnAhead;

impl Bot for OneTurnAhead {
    fn choose(&mut self, view: &View<'_>) -> Choice {
        let (me, battle) = (view.side(), view.sample(0));
        let mut replies: Vec<_> = battle.choices(me.foe()).into_iter().map(Some).collect();
        replies.resize(replies.len().max(1), None);
        let worth = |&choice: &Choice| -> f64 {
            let outcomes = replies.iter().flat_map(|&reply| match me {
                Side::A => battle.outcomes(Some(choice), reply),
                Side::B => battle.outcomes(reply, Some(choice)),
            });
            outcomes
                .flatten()
                .map(|(next, chance)| chance * (hp(&next, me) - hp(&next, me.foe())))
                .sum()
        };
        view.choices()
            .into_iter()
            .max_by(|a, b| worth(a).total_cmp(&worth(b)))
            .unwrap_or(Choice::Pass)
    }
}

fn hp(battle: &Battle, side: Side) -> f64 {
    let view = battle.view(side);
    (0..view.team(side).members().len())
        .map(|member| f64::from(view.hp(Who::new(side, member))))
        .sum()
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut pack = Pack::builder("yard", Rules::Classic);
    pack.add_type(Type::new("Plain"))?;
    pack.add_move(Move::new("Nudge", "Plain", 10, 30))?;
    pack.add_move(Move::new("Butt", "Plain", 40, 30))?;
    pack.add_species(Species::new("Goat", ["Plain"], 150).with_learnset(["Nudge", "Butt"]))?;
    let team = Team::read(&pack.build(), "Goat, Goat")?;

    let mut wins = 0;
    for seed in 0..100 {
        let mut battle = Battle::new(&team, &team, seed)?;
        let mut random = Strategy::Random.bot(seed);
        while let Some(side) = Side::BOTH.into_iter().find(|&side| !battle.choices(side).is_empty())
        {
            let bot: &mut dyn Bot = if side == Side::A { &mut random } else { &mut OneTurnAhead };
            battle.choose(side, bot.choose(&battle.view(side)))?;
        }
        wins += u32::from(battle.outcome() == Some(Outcome::Win(Side::B)));
    }
    println!("won {wins} of 100");
    Ok(())
}
