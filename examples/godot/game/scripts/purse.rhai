// A player's coins. It is confirmed-only, so the score never flickers back.

const CONFIRMED_ONLY = true;
const EVENTS = ["coin:taken"];

fn defaults() { #{ coins: 0 } }

fn on_event(ctx, event) {
    this.coins += 1;
}
