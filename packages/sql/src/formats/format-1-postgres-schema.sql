create table "toolchat_format" ("version" integer primary key);
create table "toolchat_threads" ("number" bigint generated always as identity primary key, "owner" text collate "C" not null, "id" text collate "C" not null, "title" text not null, "search_title" text collate "C" not null, "archived" integer not null, "created_at" bigint not null, "updated_at" bigint not null, "version" text not null, "state" text not null, constraint "toolchat_threads_key" unique ("owner", "id"));
create index "toolchat_threads_list" on "toolchat_threads" ("archived", "owner", "updated_at", "id");
create table "toolchat_messages" ("number" bigint generated always as identity primary key, "thread" bigint not null, "id" text collate "C" not null, "parent_id" text collate "C", "json" text not null, constraint "toolchat_messages_key" unique ("thread", "id"));
create index "toolchat_messages_links" on "toolchat_messages" ("thread", "number", "id", "parent_id");
create table "toolchat_events" ("thread" bigint not null, "position" bigint not null, "json" text not null, constraint "toolchat_events_key" primary key ("thread", "position"));
create table "toolchat_files" ("owner" text collate "C" not null, "thread_id" text collate "C" not null, "id" text collate "C" not null, "media_type" text not null, "filename" text not null, "bytes" bytea not null, constraint "toolchat_files_key" primary key ("owner", "thread_id", "id"));
create table "toolchat_tokens" ("digest" text collate "C" primary key, "expires_at" bigint not null);
create index "toolchat_tokens_expiry" on "toolchat_tokens" ("expires_at");
