mod mixer;
mod speaker;
