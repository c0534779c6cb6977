@import dev.wakeline.collector.http.Role
@param Role role
${role == null ? Say.text("No access") : role == Role.ADMIN ? Say.text("Admin") : role == Role.EDITOR ? Say.text("Editor") : Say.text("Viewer")}
