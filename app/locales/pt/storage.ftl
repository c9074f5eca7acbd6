storage_cannot_save =
    A memória deste navegador está cheia ou desativada. Você pode continuar jogando, mas as partidas
    e os recordes novos somem quando você sair desta página.
storage_damaged = Uma partida ou um recorde salvo estava com defeito, por isso ficou de fora.

storage_profile_revoked =
    Este navegador foi desconectado por outro aparelho, ou o perfil foi excluído.
storage_profile_deleted = Seu perfil foi excluído.
storage_profile_not_deleted = Seu perfil não foi excluído. Tente de novo.
