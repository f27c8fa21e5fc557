-- A plan falls due when the notice of its owner's turn is relayed, so its owner must get notices.
update players set listening = true where id in (select player_id from plans where steps is not null);
