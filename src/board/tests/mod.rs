mod examples;
mod naive;
mod properties;
