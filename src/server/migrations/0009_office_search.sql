ALTER TABLE "members" ADD COLUMN "name_key" text;--> statement-breakpoint
CREATE INDEX "members_lacking_name_key" ON "members" USING btree ("tenant_id") WHERE name_key is null and (profile ->> 'fullname' is not null or profile ->> 'payeeName' is not null);--> statement-breakpoint
CREATE INDEX "audit_events_staff" ON "audit_events" USING btree ("tenant_id","staff","position");--> statement-breakpoint
CREATE INDEX "audit_events_action" ON "audit_events" USING btree ("tenant_id","action","position");--> statement-breakpoint
CREATE INDEX "audit_events_created" ON "audit_events" USING btree ("tenant_id","created_at");