//! What a team's members are called, so that `switch NAME` means exactly one of them.

use crate::{Creature, Name, Species};

/// The name that a set gave, in the pack's spelling: that of a cosmetic form, or else that of `named`.
/// The creature also answers to the name of the species that it plays as.
pub(super) fn as_written(text: &str, named: &Species, in_play: &Species) -> Name {
    let own = named.name();
    let wanted = golpe_text::key(text);
    let is_wanted = |spelling: &&str| golpe_text::key(spelling) == wanted;
    let mut shown = own.translations().map(|(_, text)| text).chain([own.as_str()]);
    let name = match own.aliases().find(is_wanted) {
        Some(alias) if !shown.any(|spelling| is_wanted(&spelling)) => Name::new(alias),
        _ => own.clone(),
    };
    if name.as_str() == in_play.name().as_str() {
        name
    } else {
        in_play.name().spellings().fold(name, Name::with_alias)
    }
}

/// Numbers each later member of one name, and takes from every member the aliases that name another.
pub(crate) fn tell_apart(members: &mut [Creature]) {
    let may_clash = |index: usize| {
        let own = &members[index].name;
        own.aliases().next().is_some()
            || members[..index].iter().any(|other| other.name.as_str() == own.as_str())
    };
    if !(0..members.len()).any(may_clash) {
        return;
    }
    let names: Vec<Name> = members.iter().map(|member| member.name.clone()).collect();
    for (index, member) in members.iter_mut().enumerate() {
        let own = &names[index];
        let twins = names[..index].iter().filter(|other| other.as_str() == own.as_str()).count();
        let names_another = |alias: &str| {
            names.iter().any(|other| other.as_str() == alias && alias != own.as_str())
        };
        if twins > 0 {
            member.name = own.numbered(twins + 1);
        } else if own.aliases().any(names_another) {
            let translated =
                own.translations().fold(Name::new(own.as_str()), |name, (code, text)| {
                    name.with_translation(code, text)
                });
            let kept = own.aliases().filter(|alias| !names_another(alias));
            member.name = kept.fold(translated, Name::with_alias);
        }
    }
}
