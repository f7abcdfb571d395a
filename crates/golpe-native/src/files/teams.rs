//! Teams as a command is given them.

use std::path::Path;

use golpe_app::failure::{Failure, Result};
use golpe_battle::{Pack, Team, TeamOptions};

/// The team in a file, team N of the backup `FILE#N` or, if there is no such file, the team that is given.
///
/// `tell` is given what there is to say of a file's encoding.
pub fn given(
    pack: &Pack,
    argument: &str,
    options: &TeamOptions,
    tell: impl Fn(&Failure),
) -> Result<Team> {
    let is_file = |path: &str| Path::new(path).metadata().is_ok_and(|it| !it.is_dir());
    let numbered =
        argument.rsplit_once('#').and_then(|(path, number)| Some((path, number.parse().ok()?)));
    let (path, number) = match numbered {
        Some((path, number)) if !is_file(argument) => (path, Some(number)),
        _ => (argument, None),
    };
    if is_file(path) {
        return in_file(pack, Path::new(path), number, options, tell);
    }
    let looks_like_path = !path.contains(['\n', '|'])
        && !path.starts_with("trainer:")
        && (path.contains('/') || path.ends_with(".txt"));
    match Team::read_with(pack, argument, options) {
        Ok(team) => Ok(team),
        Err(_) if looks_like_path => in_file(pack, Path::new(path), number, options, tell),
        Err(error) if argument.contains('\n') => Err(error.into()),
        Err(error) => Err(Failure::of_team(&error, 0)),
    }
}

fn in_file(
    pack: &Pack,
    path: &Path,
    number: Option<usize>,
    options: &TeamOptions,
    tell: impl Fn(&Failure),
) -> Result<Team> {
    let text = super::read_text(path, tell)?;
    let team = match number {
        Some(number) => Team::read_from_backup(pack, &text, number, options),
        None => Team::read_with(pack, &text, options),
    };
    team.map_err(|error| Failure::from(error).in_file(path))
}
