storage_cannot_save =
    La memoria de este navegador está llena o desactivada. Puedes seguir jugando, pero las partidas
    y los récords nuevos se perderán cuando salgas de esta página.
storage_damaged = Una partida o un récord guardado estaba dañado, así que no aparece.

storage_profile_revoked =
    Se cerró la sesión de este navegador desde otro dispositivo, o se borró el perfil.
storage_profile_deleted = Tu perfil se ha borrado.
storage_profile_not_deleted = Tu perfil no se borró. Inténtalo otra vez.
