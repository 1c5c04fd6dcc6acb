//! Many agents at once.

use super::stage::*;

/// The least gap between any two.
fn closest(play: &Play, agents: &[EntityId]) -> f32 {
    let places: Vec<_> = agents.iter().map(|&id| (play.at(id), play.nav(id).radius)).collect();
    let gaps = places.iter().enumerate().flat_map(|(index, a)| {
        places[..index].iter().map(move |b| (a.0 - b.0).length() - a.1 - b.1)
    });
    gaps.fold(f32::MAX, f32::min)
}

#[test]
fn crowds_get_through_a_doorway_from_both_sides() {
    for_seeds(30, |stage| {
        let (door, wall, count) =
            (stage.pick(0.7..1.6, 0.3), stage.pick(0.1..2.0, 0.5), 1 + stage.random.below(16));
        stage.any_floor(14.0);
        stage.room(door, wall, 14.0);
        let (mut play, mut agents) = (stage.start(), Vec::new());
        for index in 0..count * 2 {
            let place = v(2.0 + (index / 8) as f32, 0.0, (index / 2 % 4) as f32 - 1.5);
            let [near, far] = [place, v(11.0 - place.x, 0.0, place.z * 2.0)];
            let [from, to] = if index % 2 == 0 {
                [-near, far + Vec3::X * wall]
            } else {
                [near + Vec3::X * wall, -far]
            };
            agents.push(play.agent(from, to, |_| {}));
        }
        let mut least = f32::MAX;
        while !agents.iter().all(|&id| play.nav(id).arrived) {
            play.run(1);
            least = least.min(closest(&play, &agents));
            assert!(
                play.world.tick().0 < 600 + u64::from(count) * 180,
                "{count} from each side are stuck at a door of {door}"
            );
        }
        assert!(least > -0.2, "two overlapped by {least}");
    });
}

#[test]
fn one_that_stands_in_a_doorway_is_moved_aside_and_walks_back() {
    let mut stage = Stage::new(0);
    stage.any_floor(9.0);
    stage.room(0.8, 0.3, 8.0);
    let mut play = stage.start();
    let guard = play.agent(Vec3::ZERO, Vec3::ZERO, |_| {});
    let agent = play.agent(Vec3::X * -3.0, Vec3::X * 4.0, |_| {});
    play.follow(agent, 5.0);
    play.run(120);
    assert!(play.nav(agent).arrived && play.at(guard).length() < 0.03, "{:?}", play.at(guard));
}

#[test]
fn eighty_agents_chase_a_moving_target_at_their_full_speed() {
    for has_wall in [false, true] {
        let mut play = Play::of(&tickseal_tests::herd::chase(80, has_wall, 4.0).build().unwrap());
        let agents: Vec<_> = play.world.iter::<NavAgent>().map(|(id, _)| id.id()).collect();
        let (start, mut walked) = (play.at(agents[0]), 0.0);
        for _ in 0..600 {
            let before: Vec<_> = agents.iter().map(|&id| play.at(id)).collect();
            play.run(1);
            walked += agents
                .iter()
                .zip(before)
                .map(|(&id, before)| flat(play.at(id) - before).length())
                .sum::<f32>();
        }
        assert_near("their speed", walked / 80.0 / 10.0, 3.0, 0.06);
        assert!((play.at(agents[0]) - start).length() > 27.0 && closest(&play, &agents) > -0.05);
        play.assert_a_save_continues(30);
    }
}

#[test]
fn agents_keep_walking_while_they_wait_for_their_paths() {
    let mut play = Play::of(&tickseal_tests::herd::chase(400, true, 0.0).build().unwrap());
    play.run(2);
    let agents = || play.world.iter::<NavAgent>().map(|(_, agent)| agent);
    assert!(agents().any(|agent| agent.path.is_empty()));
    agents().for_each(|agent| assert_near("its speed", agent.velocity.length(), 3.0, 0.01));
}

#[test]
fn chasers_of_a_target_that_is_shut_in_say_so_and_set_off_when_it_is_let_out() {
    let mut stage = Stage::new(0);
    stage.span(v(-150.0, -1.0, -150.0), v(150.0, 0.0, 150.0));
    stage.room(1.0, 0.2, 8.0);
    let mut play = stage.start();
    let door = play.body(Vec3::Y, Motion::Fixed, Shape::Box(v(0.1, 2.0, 1.2)), |_| {});
    let agents: Vec<_> = (0..80)
        .map(|index| play.agent(v(-100.0, 0.0, index as f32), Vec3::X * 4.0, |_| {}))
        .collect();
    let chase = |play: &mut Play| {
        for tick in 0..30 {
            agents.iter().for_each(|&id| play.send(id, v(4.0, 0.0, tick as f32 * 0.01)));
            play.run(1);
        }
        agents.iter().filter(|&&id| play.nav(id).unreachable).count()
    };
    assert_eq!(chase(&mut play), 80);
    play.world.despawn(door).unwrap();
    assert_eq!(chase(&mut play), 0);
}
