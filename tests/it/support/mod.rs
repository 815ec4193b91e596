//! A loopback server, a stdio client and invented NWS rows. The examples use them too.

pub mod client;
pub mod fixtures;
pub mod hurricanes;
pub mod mock;
pub mod services;
