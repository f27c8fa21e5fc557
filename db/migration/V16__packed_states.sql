-- Snapshots are disposable, and no build reads another's.
truncate snapshots;
alter table snapshots alter column state type bytea using null;

-- A running match, folded and packed. Until its next entry or `rebuild` writes one, a match is folded from its log.
alter table lobby add column state bytea;
