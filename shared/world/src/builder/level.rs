//! Gives a level file its meaning: classes, spawns and the values that they override.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::document::{Document, Item};
use crate::names::unknown_name;
use crate::rules::{ClassInfo, ClassSpec, Kind, LevelSpawn, Preset, PresetContents};
use crate::run::levels::StartFailure;
use crate::sim_version::SimVersion;
use crate::state::to_bytes;
use crate::{Behavior, FileError, Game, GameError, Named, Plane, State, Value, World};

const FORMAT: u32 = 1;
const MAX_SPAWNS: usize = 100_000;
const MAX_CLASSES: usize = 1024;
/// Each spawn gets its own copy of what its class presets, so a short file can stand for much.
const MAX_PRESET_BYTES: usize = 64 << 20;

pub(crate) struct Level<'t>(Document<'t>);

impl<'t> Level<'t> {
    pub fn parse(file_name: &'t str, contents: &'t [u8]) -> Result<Self, FileError> {
        let level = Level(Document::parse(file_name, contents)?);
        let root = level.0.root();
        if let Some(format) = root.get("format")
            && format.to::<u32>()? != FORMAT
        {
            return Err(format.error(format!("this build reads level format {FORMAT} only")));
        }
        root.allow_keys(&[
            "format",
            "sim_version",
            "plane",
            "player",
            "attachable",
            "collision_meshes",
            "heightfields",
            "tile_maps",
            "classes",
            "spawn",
        ])?;
        Ok(level)
    }

    fn class_items(&self) -> Result<Vec<(&str, Item<'_>)>, FileError> {
        let classes =
            self.0.root().get("classes").map_or(Ok(Vec::new()), |classes| classes.entries())?;
        match classes.get(MAX_CLASSES) {
            Some((_, excess)) => {
                Err(excess.error(format!("a level has at most {MAX_CLASSES} classes")))
            }
            None => Ok(classes),
        }
    }

    fn spawn_items(&self) -> Result<Vec<Item<'_>>, FileError> {
        let Some(spawns) = self.0.root().get("spawn") else { return Ok(Vec::new()) };
        let items = spawns.items("write each spawn as `[[spawn]]`")?;
        match items.get(MAX_SPAWNS) {
            Some(excess) => Err(excess.error(format!("a level has at most {MAX_SPAWNS} spawns"))),
            None => Ok(items),
        }
    }

    /// Each class that any level has a table for. Entities carry over, so all levels share their classes.
    fn all_class_items<'l>(levels: &'l [Self]) -> Result<BTreeMap<&'l str, Item<'l>>, FileError> {
        let mut classes = BTreeMap::new();
        for level in levels {
            for (name, item) in level.class_items()? {
                if classes.insert(name, item.clone()).is_some() {
                    return Err(
                        item.error("another level has this class already, and all levels share it")
                    );
                }
            }
        }
        Ok(classes)
    }

    /// Adds the levels' own classes, and `Named` to each class that one of them gives a name.
    /// Gives the names of those that they list the behaviors of.
    pub fn add_classes(
        levels: &[Self],
        known: &[&str],
        plans: &mut BTreeMap<String, ClassSpec<World>>,
    ) -> Result<Vec<String>, FileError> {
        let mut listed = Vec::new();
        let mut named = Vec::new();
        for (name, class) in Level::all_class_items(levels)? {
            class.allow_keys(&["behaviors", "name", "props", "state"])?;
            named.extend(class.get("name").map(|_| name.to_owned()));
            let Some(list) = class.get("behaviors") else {
                if plans.contains_key(name) {
                    continue;
                }
                let hint = unknown_name("class", name, &plans.keys().collect::<Vec<_>>());
                return Err(class.error(format!("a new class needs `behaviors`: {hint}")));
            };
            let mut plan = ClassSpec::default();
            for behavior in list.items("expected a list of behavior names")? {
                plan.behaviors.push(known[behavior.one_of("behavior", known)?].to_owned());
            }
            // Like a script that hides a built-in, a level's class hides the game's.
            plans.insert(name.to_owned(), plan);
            listed.push(name.to_owned());
        }
        for spawn in levels.iter().map(Level::spawn_items).collect::<Result<Vec<_>, _>>()?.concat()
        {
            if let (Some(class), Some(_)) = (spawn.get("class"), spawn.get("name")) {
                named.push(class.to()?);
            }
        }
        for name in named {
            if let Some(plan) = plans.get_mut(&name)
                && !plan.behaviors.iter().any(|behavior| behavior == Named::NAME)
            {
                plan.behaviors.push(Named::NAME.into());
            }
        }
        Ok(listed)
    }

    /// The behaviors that the levels name for attaching during play, which no class needs to have.
    pub fn attachable(levels: &[Self], known: &[&str]) -> Result<Vec<String>, FileError> {
        let mut names = Vec::new();
        for list in levels.iter().filter_map(|level| level.0.root().get("attachable")) {
            for behavior in list.items("expected a list of behavior names")? {
                names.push(known[behavior.one_of("behavior", known)?].to_owned());
            }
        }
        Ok(names)
    }

    pub fn preset_classes(
        &self,
        kinds: &[Arc<Kind<World>>],
        classes: &mut [ClassInfo<World>],
    ) -> Result<(), FileError> {
        for (name, item) in self.class_items()? {
            let class = &mut classes[classes.partition_point(|class| class.name.as_str() < name)];
            class.presets = presets(&item, kinds, class)?;
        }
        Ok(())
    }

    pub fn spawns(
        &self,
        kinds: &[Arc<Kind<World>>],
        classes: &[ClassInfo<World>],
    ) -> Result<Vec<LevelSpawn>, FileError> {
        let names: Vec<_> = classes.iter().map(|class| class.name.as_str()).collect();
        let mut preset_bytes = 0;
        let spawn = |item: Item<'_>| {
            item.allow_keys(&["class", "name", "pose", "props", "state"])?;
            let class = item.get("class").ok_or_else(|| item.error("a spawn needs a `class`"))?;
            let class = class.one_of("class", &names).map_err(|error| {
                error.with_advice("A class comes from `[classes.NAME]`, or from `.class::<NAME>()` on the game's builder")
            })?;
            let pose = item.get("pose").map(|pose| pose.to()).transpose()?.unwrap_or_default();
            let presets = presets(&item, kinds, &classes[class])?;
            let all = presets.iter().chain(&classes[class].presets);
            preset_bytes += all.map(|preset| to_bytes(&preset.contents).len()).sum::<usize>();
            if preset_bytes > MAX_PRESET_BYTES {
                return Err(
                    item.error("the props and state of a level's spawns may take 64 MiB in all")
                );
            }
            Ok(LevelSpawn { class, pose, presets })
        };
        self.spawn_items()?.into_iter().map(spawn).collect()
    }

    pub fn player_class(
        levels: &[Self],
        classes: &[ClassInfo<World>],
    ) -> Result<Option<usize>, FileError> {
        let player = Level::of_first(levels, "player", "name the player's class")?;
        let names: Vec<_> = classes.iter().map(|class| class.name.as_str()).collect();
        player.map(|player| player.one_of("class", &names)).transpose()
    }

    pub fn sim_version(levels: &[Self]) -> Result<Option<SimVersion>, FileError> {
        let read = |item: Item<'_>| SimVersion::numbered(item.to()?).map_err(|why| item.error(why));
        Level::of_first(levels, "sim_version", "give the `sim_version`")?.map(read).transpose()
    }

    pub fn plane(levels: &[Self]) -> Result<Option<Plane>, FileError> {
        Level::of_first(levels, "plane", "give the `plane`")?.map(|item| item.to()).transpose()
    }

    /// A key that holds for the whole game.
    fn of_first<'l>(
        levels: &'l [Self],
        key: &str,
        what: &str,
    ) -> Result<Option<Item<'l>>, FileError> {
        match levels[1..].iter().find_map(|level| level.0.root().get(key)) {
            Some(item) => Err(item.error(format!("only the first level may {what}"))),
            None => Ok(levels[0].0.root().get(key)),
        }
    }

    /// Gives `take` each named table under `key`, and places its refusal at that table.
    pub fn for_each_table<T: State>(
        &self,
        key: &str,
        mut take: impl FnMut(&str, T) -> Result<(), String>,
    ) -> Result<(), FileError> {
        let root = self.0.root();
        for (name, item) in root.get(key).map_or(Ok(Vec::new()), |tables| tables.entries())? {
            take(name, item.to()?).map_err(|why| item.error(why))?;
        }
        Ok(())
    }

    pub fn mesh_names(&self) -> Result<Vec<String>, FileError> {
        self.0.root().get("collision_meshes").map_or(Ok(Vec::new()), |names| names.to())
    }

    pub fn blame_class(levels: &[Self], class: &str, message: String) -> GameError {
        match levels.iter().find_map(|level| level.0.root().get("classes")?.get(class)) {
            Some(item) => item.error(message).into(),
            None => GameError::Rules(message),
        }
    }

    pub fn blame_spawn(
        &self,
        game: &Game,
        StartFailure { class, spawn, error }: &StartFailure,
    ) -> GameError {
        let message = format!("this `{}` cannot be created: {error}", game.classes[*class].name);
        match spawn.zip(self.spawn_items().ok()) {
            Some((index, items)) => items[index].error(message).into(),
            None => GameError::Rules(message),
        }
    }
}

/// The values that `item` overrides, each laid over what its class already presets.
fn presets(
    item: &Item<'_>,
    kinds: &[Arc<Kind<World>>],
    class: &ClassInfo<World>,
) -> Result<Vec<Preset>, FileError> {
    let names: Vec<_> = class.columns.iter().map(|&column| kinds[column].name.as_str()).collect();
    let mut presets = BTreeMap::<(usize, bool), Preset>::new();
    let mut set = |name: &str, is_props: bool, at: &Item<'_>, value: &Value| {
        let Some(position) = names.iter().position(|known| *known == name) else {
            return Err(at.error(unknown_name(
                &format!("`{}` behavior", class.name),
                name,
                &names,
            )));
        };
        let (column, kind) = (class.columns[position], &kinds[class.columns[position]]);
        let mut values = kind.one_default(is_props);
        let inherited = class.presets.iter().find(|p| (p.column, p.is_props) == (column, is_props));
        if let Some(earlier) = presets.get(&(column, is_props)).or(inherited) {
            earlier.apply(&mut *values, 0).map_err(|problem| at.error(problem))?;
        }
        values.assign_row(0, value).map_err(|error| {
            let other = kind.one_default(!is_props).describe_row(0);
            match error.path.last().and_then(|field| other.get(field)) {
                Some(_) => {
                    let key = if is_props { "state" } else { "props" };
                    at.locate(error)
                        .with_advice(&format!("That field belongs under `{key}.{name}`"))
                }
                None => at.locate(error),
            }
        })?;
        let mut bytes = Vec::new();
        values.write_rows(0..1, &mut bytes);
        let contents = if kind.is_reloadable {
            PresetContents::Parts(value.clone().sorted(false))
        } else {
            PresetContents::Whole(bytes)
        };
        presets.insert((column, is_props), Preset { column, is_props, contents });
        Ok(())
    };
    for (key, is_props) in [("props", true), ("state", false)] {
        for (name, value) in item.get(key).map_or(Ok(Vec::new()), |table| table.entries())? {
            set(name, is_props, &value, &value.value()?)?;
        }
    }
    if let Some(name) = item.get("name") {
        set(Named::NAME, false, &name, &Named { display_name: name.to()? }.describe())?;
    }
    Ok(presets.into_values().collect())
}
