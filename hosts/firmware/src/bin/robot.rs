//! Only a robot that plans its errands, by A* with LM-cut.
#![cfg_attr(target_os = "none", no_std, no_main)]

thimble_firmware::program!(thimble_firmware::robot::run);
