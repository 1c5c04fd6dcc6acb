//! What the client library leaves behind in the process that hosts it.

use super::*;

#[test]
fn the_threads_end_with_the_last_client_and_the_panic_hook_is_never_touched() {
    let server = serve("drift", "--lobby 127.0.0.1:0 --relay 127.0.0.1:0", &[]);
    run("drift", "guest", &[&format!("http://{}", server.lobby())]).expect(0, "");
}
