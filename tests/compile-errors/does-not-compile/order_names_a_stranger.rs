use tickseal::prelude::*;

class!(Sign = [Named], update = [Node]);

fn main() {}
