//! The cheapest route with a limit on stops.
