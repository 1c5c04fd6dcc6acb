// Sends the waves, keeps the score, and ends the match. Try a change here under `serve --watch`.

const CONFIRMED_ONLY = true;
const ON_FAILURE = "end_match";
const EVENTS = ["creep:slain", "well:dry"];
const OUTBOX = ["wave:started"];
const SECONDS_BETWEEN_WAVES = 8;

fn defaults() { #{ wave: 0, slain: 0, next_wave_at: 1.0 } }
fn props() { #{ gates: [] } }

fn update(ctx, dt) {
    if ctx.time < this.next_wave_at || ctx.players.is_empty() { return; }
    this.wave += 1;
    this.next_wave_at = ctx.time + SECONDS_BETWEEN_WAVES;
    let gates = ctx.props.gates;
    for n in 0..2 + this.wave * 2 {
        let gate = vec3(gates[ctx.random_below(gates.len())]);
        ctx.spawn("Creep", #{
            position: gate + vec3(ctx.random(-4, 4), 0, 0),
            state: #{ creep: #{ health: 1 + this.wave / 3 } },
        });
    }
    ctx.emit("wave:started", #{ wave: this.wave });
}

fn on_event(ctx, event) {
    switch event.name {
        "creep:slain" => this.slain += 1,
        "well:dry" => ctx.end_match(#{ waves: this.wave, slain: this.slain }),
    }
}
